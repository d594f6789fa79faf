"""What the web player's libraries need of their recipes."""

from dataclasses import replace

import recipes
from recipes import Edit, Recipe, each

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
