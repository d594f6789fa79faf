"""Runs clang-tidy on each folder as one translation unit, which parses shared headers once.

A unit that passed is skipped until its flags, the checks or any file that it reads change.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

FLAGS_WITH_VALUE = ("-isystem", "-include")
JOINED_FLAGS = ("-I", "-D", "-std=")
# Folders that only another build compiles, each with the folder whose flags suit it.
OTHER_BUILDS = {
    "hosts/tuff/windows": "hosts/tuff",
    "hosts/web": "hosts/common",
    "hosts/web/parts": "hosts/common",
    "src/aku/without": "src/aku",
    "src/moai/http/fetch": "src/moai/http",
    "src/moai/text/split": "src/moai/text",
    "src/platform/web": "src/platform/posix",
    "src/platform/windows": "src/platform/posix",
    "test/unit/files": "test/unit/files",
}
# One of those needs the headers of MinGW.
WINDOWS_FOLDER, WINDOWS_TARGET = "src/platform/windows", "x86_64-w64-mingw32"
WINDOWS_MACROS = """NOMINMAX=1 WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00 IS_GAME=1 ENGINE_FOLDER="" LUA_FOLDER="" """


@dataclass
class Unit:
    folder: Path
    source: Path
    flags: list[str]

    def is_for_windows(self) -> bool:
        return self.folder.match(WINDOWS_FOLDER)


def list_members(source: Path) -> list[Path]:
    """The files that a source of CMake's unity build stands for. Any other stands for itself."""
    if source.parent.name != "Unity":
        return [source]
    return [Path(name).resolve() for name in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE)]


def read_flags(build: Path) -> dict[Path, list[tuple[str, ...]]]:
    """For each compiled file, the flags that decide what the parser sees."""
    flags: dict[Path, list[tuple[str, ...]]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        kept = [
            (word, following) if word in FLAGS_WITH_VALUE else (word,)
            for word, following in zip(words, words[1:])
            if word in FLAGS_WITH_VALUE or word.startswith(JOINED_FLAGS)
        ]
        flags.update(dict.fromkeys(list_members(Path(entry["file"]).resolve()), kept))
    return flags


def make_units(root: Path, paths: list[Path]) -> tuple[list[Unit], list[Path]]:
    """The units, largest first, and the sources that no target compiles."""
    flags = read_flags(root / "build")
    for other, model in OTHER_BUILDS.items():
        borrowed = next(words for source, words in flags.items() if source.parent == root / model)
        flags = dict.fromkeys((root / other).glob("*.cpp"), borrowed) | flags
    for source in (root / WINDOWS_FOLDER).glob("*.c*"):
        flags[source] = flags.get(source, []) + [(f"-D{macro}",) for macro in WINDOWS_MACROS.split()]
    sources = [root / path for path in paths if path.suffix != ".h"]
    groups: dict[tuple[Path, str], list[Path]] = {}
    for source in sources:
        if source in flags:
            # A C file here is a program or a module of its own.
            groups.setdefault((source.parent, source.name if source.suffix == ".c" else "all.cpp"), []).append(source)

    units = []
    for (folder, name), members in sorted(groups.items(), key=lambda group: -len(group[1])):
        headers = sorted(folder.glob("*.h")) if name.endswith(".cpp") else []
        unity = root / "build/tidy" / folder.relative_to(root) / name
        unity.parent.mkdir(parents=True, exist_ok=True)
        unity.write_text("".join(f'#include "{path}"  // NOLINT\n' for path in members + headers))
        merged = dict.fromkeys(flag for member in members for flag in flags[member])
        units.append(Unit(folder, unity, [word for flag in merged for word in flag]))
    return units, [source for source in sources if source not in flags]


def fingerprint(unit: Unit, settings: bytes) -> str | None:
    """A hash of the preprocessor's whole input, or None if some of it is missing."""
    compiler = f"{WINDOWS_TARGET}-gcc-posix" if unit.is_for_windows() else "cc"
    listing = subprocess.run([compiler, "-M", "-MT", "", *unit.flags, str(unit.source)], capture_output=True, text=True)
    if listing.returncode != 0:
        return None
    digest = hashlib.sha256(settings + shlex.join(unit.flags).encode())
    for name in shlex.split(listing.stdout.replace("\\\n", " "))[1:]:
        digest.update(name.encode() + Path(name).read_bytes())
    return digest.hexdigest()


def list_windows_flags() -> list[str]:
    """Clang does not find the C++ library of Debian's MinGW by itself."""
    compiler = f"{WINDOWS_TARGET}-g++-posix"
    library = subprocess.check_output([compiler, "-print-file-name=include/c++"], text=True).strip()
    return [f"--target={WINDOWS_TARGET}", "-isystem", library, "-isystem", f"{library}/{WINDOWS_TARGET}"]


def lint_unit(root: Path, unit: Unit, version: bytes) -> bool:
    config = root / ".clang-tidy"
    stamp = unit.source.with_suffix(".passed")
    key = fingerprint(unit, version + config.read_bytes() + Path(__file__).read_bytes())
    if key and stamp.exists() and stamp.read_text() == key:
        return True
    # Every header is part of its own folder's unit, so each finding is shown once.
    own_files = f"^{re.escape(str(unit.folder))}/"
    command = ["clang-tidy", "--quiet", f"--config-file={config}", f"--header-filter={own_files}", str(unit.source)]
    target = list_windows_flags() if unit.is_for_windows() else []
    run = subprocess.run([*command, "--", *target, *unit.flags], capture_output=True, text=True, errors="replace")
    if run.returncode != 0:
        print(run.stdout or run.stderr, end="", flush=True)
    elif key:
        stamp.write_text(key)
    return run.returncode == 0


def check(root: Path, paths: list[Path]) -> bool:
    units, uncompiled = make_units(root, paths)
    for source in uncompiled:
        print(f"{source}: no CMake target compiles this file")
    version = subprocess.run(["clang-tidy", "--version"], check=True, capture_output=True).stdout
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(lambda unit: lint_unit(root, unit, version), units))
    return all(results) and not uncompiled
