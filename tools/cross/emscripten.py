"""Finds or installs Emscripten, the toolchain of the web player."""

import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import recipes
from recipes import Edit, Recipe, each

# Every file needs these: Lua's errors and the engine's refusals unwind through each other's frames,
# and the player loads some libraries only when a game uses them.
FLAGS = "-fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128 -fPIC"
MAJOR_VERSION = 4

# A library links programs only to check for functions. Those need no JavaScript, which is the slow part.
QUICK_CHECKS = {"CMAKE_EXE_LINKER_FLAGS": "--oformat=bare -Wno-experimental"}

# What this target adds to a recipe's CMake settings.
VALUES = {
    # Emscripten calls its processor x86, which makes this look for that processor's instructions.
    "opus": {"EMSCRIPTEN_SYSTEM_PROCESSOR": "wasm32"},
    # The player takes the mix from the loopback device, and there are no threads to name.
    "openal-soft": dict.fromkeys(
        (
            each("ALSOFT_", "DLOPEN RTKIT")
            + each("ALSOFT_BACKEND_", "ALSA OSS SOLARIS SNDIO WAVE OBOE OPENSL COREAUDIO")
            + each("ALSOFT_CPUEXT_", "SSE SSE2 SSE3 SSE4_1 NEON")
            + each("HAVE_", "LIBATOMIC PROC_PIDPATH PTHREAD")
            + each("HAVE_PTHREAD_", "SETSCHEDPARAM SETNAME_NP SET_NAME_NP")
        ).split(),
        "OFF",
    )
    | {"CMAKE_TRY_COMPILE_TARGET_TYPE": "STATIC_LIBRARY"},
}

# Shaping horizontal text, and finding the pictures of emoji, calls none of these.
UNUSED_OF_HARFBUZZ = each(
    "HB_NO_",
    "ATEXIT BUFFER_MESSAGE BUFFER_SERIALIZE BUFFER_VERIFY DRAW FACE_COLLECT_UNICODES GETENV HINTING "
    "LANGUAGE_PRIVATE_SUBTAG LAYOUT_COLLECT_GLYPHS LAYOUT_FEATURE_PARAMS LAYOUT_UNUSED MATH META MT "
    "NAME OT_FONT_GLYPH_NAMES SETLOCALE STYLE SUBSET_LAYOUT VERTICAL",
)
# The engine refuses these formats, and draws only smooth outlines.
UNUSED_OF_FREETYPE = [f"FT_Driver_ClassRec, {name}_driver_class" for name in ("t42", "winfnt", "pcf", "bdf")] + [
    f"FT_Renderer_Class, ft_{name}_renderer_class" for name in ("raster1", "sdf", "bitmap_sdf", "svg")
]


def trim(recipe: Recipe) -> Recipe:
    """Makes the libraries that every game downloads smaller."""
    if recipe.package == "harfbuzz" and recipe.plain:
        plain = replace(recipe.plain, defines=UNUSED_OF_HARFBUZZ)
        return replace(recipe, plain=plain, optimisation="-Os -fno-exceptions -fno-rtti -fno-threadsafe-statics")
    if recipe.package == "freetype":
        listing = "include/freetype/config/ftmodule.h"
        edits = tuple(Edit(listing, f"FT_USE_MODULE( {name} )", "") for name in UNUSED_OF_FREETYPE)
        return replace(recipe, edits=recipe.edits + edits)
    return replace(recipe, optimisation="-Os") if recipe.package == "libpng1.6" else recipe


RECIPES = [trim(recipe) for recipe in recipes.RECIPES]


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
include("{folder}/cmake/Modules/Platform/Emscripten.cmake")
set(CMAKE_C_FLAGS_INIT "{FLAGS}")
set(CMAKE_CXX_FLAGS_INIT "{FLAGS}")
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)
"""
