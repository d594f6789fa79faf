"""What the benchmark tools share: running a workload of bench/ and timing its frames."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

BENCH = Path(__file__).resolve().parent.parent / "bench"
FONT = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
WARM_UP, FRAMES = 20, 200  # as in bench/common.lua


class Cost(NamedTuple):
    frame_ms: float
    peak_mib: float
    checksum: list[float]  # empty if the workload prints none


def need_display() -> None:
    """Starts the tool again under Xvfb if there is no display."""
    if "DISPLAY" not in os.environ:
        os.execvp("xvfb-run", ["xvfb-run", "-a", "-s", "-screen 0 1024x768x24", sys.executable, *sys.argv])


@contextmanager
def scratch_copy() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(BENCH, folder, copy_function=shutil.copyfile, dirs_exist_ok=True)
        folder.chmod(0o755)
        shutil.copyfile(FONT, folder / "font.ttf")
        yield folder


def engine_command(engine: Path, script: str) -> list[str]:
    """The engine is in a build folder, beside the plug-in and the native module that some workloads load."""
    build = engine.resolve().parent
    return [str(engine.resolve()), "--headless", "--frames", str(WARM_UP + FRAMES),
            "--plugin", str(build / "samples/extending/libframework.so"),
            "-s", f"package.cpath = [[{build}/test/?.so]]", script]


def measure(command: list[str], folder: Path, env: dict[str, str]) -> Cost:
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        marks = {line.strip(): time.perf_counter() for line in run.stdout or []}
        _, status, usage = os.wait4(run.pid, 0)
    if status or b"end" not in marks:
        sys.exit(f"{' '.join(command)} failed with status {os.waitstatus_to_exitcode(status)}")
    checks = b" ".join(line for line in marks if line.startswith(b"check "))
    checksum = [float(number) for number in re.findall(rb"\d+(?:\.\d+)?", checks)]
    return Cost((marks[b"end"] - marks[b"start"]) * 1000 / FRAMES, usage.ru_maxrss / 1024, checksum)
