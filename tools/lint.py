"""Runs every linter on the repository, or on the folders given. `./dev lint` prepares the build."""

import argparse
import subprocess
import sys
from pathlib import Path
from typing import Callable

import check_includes
import reference
import tidy

ROOT = Path(__file__).resolve().parent.parent
ESLINT = ("test/web/node_modules/.bin/eslint", "--config", "test/web/eslint.config.mjs")


def list_files(folders: list[Path]) -> list[Path]:
    """The files that git tracks or would track, from the root."""
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", "--", *map(str, folders)]
    names = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    return sorted({Path(name) for name in names.split("\0") if (ROOT / name).is_file()})


def is_script(path: Path, suffix: str, interpreter: bytes) -> bool:
    if path.suffix:
        return path.suffix == suffix
    with (ROOT / path).open("rb") as file:
        first_line = file.readline(100)
    return first_line.startswith(b"#!") and interpreter in first_line


def tool(*command: str) -> Callable[[list[Path]], bool]:
    return lambda files: subprocess.run([*command, *map(str, files)], cwd=ROOT).returncode == 0


def check_types(files: list[Path]) -> bool:
    """A folder at a time: each is a program of its own, and two may have modules of one name."""
    folders = sorted({path.parent for path in files})
    mypy = tool(sys.executable, "-m", "mypy")
    return all([mypy([path for path in files if path.parent == folder]) for folder in folders])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[ROOT])
    folders = [folder.resolve() for folder in parser.parse_args().folders]
    for folder in folders:
        if not folder.is_dir() or not folder.is_relative_to(ROOT):
            parser.error(f"{folder} is not a folder of the repository")

    files = list_files(folders)
    native = [path for path in files if path.suffix in (".c", ".cpp", ".h")]
    python = [path for path in files if is_script(path, ".py", b"python")]
    checks = {
        "clang-format": (tool("clang-format", "--dry-run", "--Werror"), native),
        "includes": (lambda paths: check_includes.check(ROOT, paths), native),
        "luacheck": (tool("luacheck", "--quiet", "--codes"), [path for path in files if path.suffix == ".lua"]),
        "eslint": (tool(*ESLINT), [path for path in files if path.suffix in (".js", ".mjs")]),
        "shellcheck": (tool("shellcheck"), [path for path in files if is_script(path, ".sh", b"sh")]),
        "flake8": (tool(sys.executable, "-m", "flake8"), python),
        "mypy": (check_types, [path for path in python if path.parts[0] != "test"]),
        "reference": (lambda _: reference.check(ROOT), [path for path in files if reference.concerns(path)]),
        "clang-tidy": (lambda paths: tidy.check(ROOT, paths), native),
    }
    failed = []
    for name, (check, paths) in checks.items():
        if paths:
            print(f"{name}: {len(paths)} files", flush=True)
            if not check(paths):
                failed.append(name)
    print(f"failed: {', '.join(failed)}" if failed else "all checks passed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
