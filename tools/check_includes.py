"""Checks the order of folders, and that system headers stay in src/platform and OpenGL in gfx/gl."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OPENGL_FOLDER = "src/moai/gfx/gl"
# A new game's first code, which extends the engine through its installed headers.
GAME_TEMPLATES = "hosts/tuff/templates"
INCLUDE = re.compile(r'^\s*#\s*include\s*(["<])([^">]+)[">]')
CONDITION = re.compile(r"^\s*#\s*(if|elif)")
SYSTEM_MACRO = re.compile(
    r"\b(_WIN(32|64)|__(linux|unix|APPLE|EMSCRIPTEN|GLIBC|GLIBCXX|MINGW(32|64)|ANDROID|wasm)__|_LIBCPP_VERSION)\b"
)
OPENGL = re.compile(r"(glad|GL|GLES\d?|EGL|GLFW)/")
ENGINE = re.compile(r"(uslua|moai|aku)/")
AKU = re.compile(r"aku(_\w+)?\.h")
# Headers that every platform has: standard C++, the part of standard C that C hosts use, the compiler's
# own, and our libraries'. Any other in angle brackets is taken for the system's.
PORTABLE = re.compile(
    r"""[a-z_]+ | (stdbool|stddef|stdint|stdio|stdlib|string)\.h | [a-z]mmintrin\.h | cxxabi\.h | sanitizer/.+
    | (AL|box2d|chipmunk|CLI|curl|fast_float|fmt|freetype|glm|nlohmann|ogg|vorbis)/.+
    | (fribidi|ft2build|hb|hb-\w+|jerror|jpeglib|lauxlib|linebreak|lua|lualib|png|sndfile|tomcrypt|utf8proc|zip|zlib)\.h
    | zstd(_errors)?\.h
    | al(c|ext)?\.h | (lua|pugixml)\.hpp""",
    re.VERBOSE,
)


def read_ranks() -> dict[str, int]:
    """Each folder of src/folders.txt, with the number of its line."""
    lines = (ROOT / "src/folders.txt").read_text(encoding="utf-8").splitlines()
    return {folder: rank for rank, line in enumerate(lines) for folder in line.partition("#")[0].split()}


RANKS = read_ranks()


def read_lines(path: Path) -> list[tuple[int, str]]:
    return list(enumerate(path.read_text(encoding="utf-8").splitlines(), 1))


def folder_of(name: str) -> str | None:
    if AKU.fullmatch(name):
        return "aku"
    containing = [folder for folder in RANKS if name.startswith(folder + "/")]
    return max(containing, key=len) if containing else None


def brings_opengl(source: Path, name: str, seen: set[str]) -> bool:
    """Whether a header is OpenGL's, or is one of gfx that leads to it."""
    if OPENGL.match(name):
        return True
    if name in seen or folder_of(name) != "moai/gfx" or not (source / name).is_file():
        return False
    seen.add(name)
    inner = [found[2] for _, line in read_lines(source / name) if (found := INCLUDE.match(line))]
    return any(brings_opengl(source, header, seen) for header in inner)


def is_system_header(name: str) -> bool:
    return not any((PORTABLE.fullmatch(name), OPENGL.match(name), folder_of(name)))


def judge_include(root: Path, path: Path, name: str, is_in_brackets: bool) -> str | None:
    if ".." in Path(name).parts:
        return "includes may not climb out of a folder"
    if is_in_brackets and is_system_header(name) and not path.is_relative_to("src/platform"):
        return "only src/platform may include the system's headers"
    if path.is_relative_to(GAME_TEMPLATES):
        return None
    if path.parts[0] == "hosts":
        return "a host includes only aku.h and platform/ of the engine" if ENGINE.match(name) else None
    own, used = folder_of(path.relative_to("src").as_posix()), folder_of(name)
    if own is None:
        return "this file's folder is missing from src/folders.txt"
    if used and used != own and RANKS[used] >= RANKS[own]:
        return f"{own} may not depend on {used}"
    if not path.is_relative_to(OPENGL_FOLDER) and brings_opengl(root / "src", name, set()):
        return f"only {OPENGL_FOLDER} may use OpenGL"
    return None


def judge_line(root: Path, path: Path, line: str) -> str | None:
    if found := INCLUDE.match(line):
        fault = judge_include(root, path, found[2], found[1] == "<")
        return fault and f"{found[2]}: {fault}"
    if CONDITION.match(line) and SYSTEM_MACRO.search(line) and not path.is_relative_to("src/platform"):
        return "only src/platform may ask which system this is"
    return None


def find_faults(root: Path, paths: list[Path]) -> list[str]:
    return [
        f"{path}:{number}: {fault}"
        for path in paths
        if path.parts[0] in ("src", "hosts")
        for number, line in read_lines(root / path)
        if (fault := judge_line(root, path, line))
    ]


def check(root: Path, paths: list[Path]) -> bool:
    faults = find_faults(root, paths)
    for fault in faults:
        print(fault)
    return not faults


if __name__ == "__main__":
    files = [path for folder in ("src", "hosts") for path in sorted((ROOT / folder).rglob("*"))]
    sys.exit(not check(ROOT, [path.relative_to(ROOT) for path in files if path.suffix in (".c", ".cpp", ".h")]))
