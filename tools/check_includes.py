"""Checks that each folder includes only the folders before it, and that OpenGL stays in gfx."""

import re
from pathlib import Path

# Lowest first. Folders on one line are independent of each other.
LAYERS = """
    uslua
    moai/core
    moai/files
    moai/animation
    moai/transforms
    moai/input
    moai/images
    moai/grids
    moai/gfx
    moai/decks
    moai/scene
    moai/text moai/audio moai/particles moai/box2d moai/chipmunk moai/paths moai/http
    moai/compat
    moai/gameplay
    moai/content
    moai/resources
    moai/shortcuts
    moai/profiler moai/testing
    moai/sim
    moai/devtools moai/reference moai/replay
    aku
"""
RANKS = {folder: rank for rank, line in enumerate(LAYERS.splitlines()) for folder in line.split()}
GFX = "moai/gfx"
INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]')
OPENGL = re.compile(r"(glad|GL|GLES\d?|EGL|GLFW)/")
ENGINE = re.compile(r"(uslua|moai|aku)/")


def read_includes(path: Path) -> list[tuple[int, str]]:
    lines = path.read_text(encoding="utf-8").splitlines()
    return [(number, found[1]) for number, line in enumerate(lines, 1) if (found := INCLUDE.match(line))]


def folder_of(name: str) -> str | None:
    return next((folder for folder in RANKS if name.startswith(folder + "/")), None)


def brings_opengl(source: Path, name: str, seen: set[str]) -> bool:
    """Whether a header is OpenGL's, or is one of gfx that leads to it."""
    if OPENGL.match(name):
        return True
    if name in seen or folder_of(name) != GFX or not (source / name).is_file():
        return False
    seen.add(name)
    return any(brings_opengl(source, inner, seen) for _, inner in read_includes(source / name))


def judge_include(root: Path, path: Path, name: str) -> str | None:
    if ".." in Path(name).parts:
        return "includes may not climb out of a folder"
    if path.parts[0] == "hosts":
        return "a host includes only aku.h of the engine" if ENGINE.match(name) else None
    own, used = folder_of(path.relative_to("src").as_posix()), folder_of(name)
    if own is None:
        return "this file's folder is missing from LAYERS in tools/check_includes.py"
    if name in ("aku.h", "aku_dev.h"):
        used = "aku"
    if used and used != own and RANKS[used] >= RANKS[own]:
        return f"{own} may not depend on {used}"
    if own != GFX and brings_opengl(root / "src", name, set()):
        return "only gfx may use OpenGL"
    return None


def find_faults(root: Path, paths: list[Path]) -> list[str]:
    return [
        f"{path}:{number}: {name}: {fault}"
        for path in paths
        if path.parts[0] in ("src", "hosts")
        for number, name in read_includes(root / path)
        if (fault := judge_include(root, path, name))
    ]


def check(root: Path, paths: list[Path]) -> bool:
    faults = find_faults(root, paths)
    for fault in faults:
        print(fault)
    return not faults
