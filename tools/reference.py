"""Regenerates docs/api and docs/headers.md with build/tuff. The linter uses `check`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import header_table

PAGES = Path("docs/api")


def concerns(path: Path) -> bool:
    return path.is_relative_to("src") or path.is_relative_to(PAGES) or path == header_table.PAGE


def generate(root: Path, into: Path) -> bool:
    """False if something has no documentation, which the engine has then said."""
    return subprocess.run([root / "build/tuff", "--strict", "--reference", into]).returncode == 0


def read_files(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def check(root: Path) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        documented = generate(root, Path(scratch))
        fresh = read_files(Path(scratch))
    committed = read_files(root / PAGES)
    stale = [PAGES / name for name in sorted(fresh.keys() | committed.keys()) if fresh.get(name) != committed.get(name)]
    if (root / header_table.PAGE).read_text() != header_table.generate(root):
        stale.append(header_table.PAGE)
    for path in stale:
        print(f"{path}: stale; run ./dev docs")
    return documented and not stale


def regenerate(root: Path) -> bool:
    (root / header_table.PAGE).write_text(header_table.generate(root))
    shutil.rmtree(root / PAGES, ignore_errors=True)
    return generate(root, root / PAGES)


if __name__ == "__main__":
    sys.exit(0 if regenerate(Path(__file__).resolve().parent.parent) else 1)
