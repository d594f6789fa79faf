"""Finds or installs Emscripten, and prints the lines of its CMake toolchain file. The web's SDK has a copy."""

import os
import re
import shutil
import subprocess
from pathlib import Path

# Every file needs these: Lua's errors and the engine's refusals unwind through each other's frames,
# and the player loads some libraries only when a game uses them.
FLAGS = "-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128 -fPIC"
MAJOR_VERSION = 4


def find_cache() -> Path:
    caches = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("TUFF_CACHE") or caches / "tuff").resolve()


def read_version(folder: Path) -> str:
    version = folder / "emscripten-version.txt"
    found = re.search(r"\d[\d.]*", version.read_text()) if version.is_file() else None
    return found[0] if found else "0"


def install_from_conda(cache: Path) -> Path:
    prefix, binaryen = cache / "emscripten", cache / "binaryen"
    folder = prefix / "lib/emscripten-4.0.9"
    config = folder / ".emscripten"
    if config.is_file() and str(binaryen) in config.read_text():
        return folder
    if not shutil.which("micromamba"):
        raise SystemExit(
            f"the web player needs Emscripten {MAJOR_VERSION}: put its emcc on the PATH (see emscripten.org), "
            "or install micromamba, which then fetches it"
        )
    # The Binaryen that this Emscripten depends on is too old for it, so a newer one gets a prefix of its own.
    for place, package in ((prefix, "emscripten=4.0.9"), (binaryen, "binaryen=121")):
        command: list[str | Path] = ["micromamba", "create", "-qy", "-p", place, "-c", "conda-forge", package]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    settings = {"LLVM_ROOT": prefix / "bin", "NODE_JS": prefix / "bin/node", "BINARYEN_ROOT": binaryen}
    config.write_text("".join(f"{name} = {str(value)!r}\n" for name, value in settings.items()))
    return folder


def find(cache: Path) -> Path:
    if compiler := shutil.which("emcc"):
        folder = Path(compiler).resolve().parent
        if read_version(folder).startswith(f"{MAJOR_VERSION}."):
            return folder
    return install_from_conda(cache)


def describe_toolchain(cache: Path) -> str:
    """The lines of a CMake toolchain file."""
    folder = find(cache)
    return f"""# Emscripten {read_version(folder)}
include("{folder.as_posix()}/cmake/Modules/Platform/Emscripten.cmake")
set(CMAKE_C_FLAGS_INIT "{FLAGS}")
set(CMAKE_CXX_FLAGS_INIT "{FLAGS}")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)
"""


if __name__ == "__main__":
    print(describe_toolchain(find_cache()))
