"""Regenerates docs/api and stubs with build/tuff. The linter uses `check`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

PAGES = Path("docs/api")
STUBS = Path("stubs")


def concerns(path: Path) -> bool:
    return any(path.is_relative_to(folder) for folder in (Path("src"), PAGES, STUBS))


def generate(root: Path, into: Path) -> bool:
    """False if something has no documentation, which the engine has then said."""
    command: list[str | Path] = [root / "build/tuff", "--strict", "--reference", into / PAGES, "--stubs", into / STUBS]
    return subprocess.run(command).returncode == 0


def read_files(root: Path) -> dict[Path, bytes]:
    return {path.relative_to(root): path.read_bytes() for folder in (PAGES, STUBS) for path in root.glob(f"{folder}/*")}


def check(root: Path) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        documented = generate(root, Path(scratch))
        fresh = read_files(Path(scratch))
    committed = read_files(root)
    stale = sorted(path for path in fresh.keys() | committed.keys() if fresh.get(path) != committed.get(path))
    for path in stale:
        print(f"{path}: stale; run ./dev docs")
    return documented and not stale


def regenerate(root: Path) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        documented = generate(root, Path(scratch))
        for folder in (PAGES, STUBS):
            if (Path(scratch) / folder).is_dir():
                shutil.rmtree(root / folder, ignore_errors=True)
                shutil.copytree(Path(scratch) / folder, root / folder)
    return documented


if __name__ == "__main__":
    sys.exit(0 if regenerate(Path(__file__).resolve().parent.parent) else 1)
