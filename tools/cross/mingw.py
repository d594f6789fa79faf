"""MinGW-w64, the toolchain of Tuff for Windows, and what its libraries need there.

The prefix's bin/ gets the DLLs and the bundled Lua modules. Each Lua gets a folder of its own, as both are
called lua51.dll, which is the name that native modules ask for.
"""

import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import recipes
from recipes import LUA, Dll, Edit, Recipe, each

TOOLS = "x86_64-w64-mingw32-"
SHARED = {"BUILD_SHARED_LIBS": "ON"}


def describe_toolchain(_cache: Path) -> str:
    """The lines of a CMake toolchain file."""
    if not shutil.which(f"{TOOLS}g++-posix"):
        raise SystemExit("Tuff for Windows needs MinGW-w64 with POSIX threads: install g++-mingw-w64-x86-64-posix")
    version = subprocess.run([f"{TOOLS}g++-posix", "--version"], check=True, stdout=subprocess.PIPE, text=True).stdout
    return f"""# {version.splitlines()[0]}
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER {TOOLS}gcc-posix)
set(CMAKE_CXX_COMPILER {TOOLS}g++-posix)
set(CMAKE_RC_COMPILER {TOOLS}windres)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${{kind}} ONLY)
endforeach()
"""


def lua_module(name: str, sources: str, defines: str = "", libraries: str = "", includes: str = "") -> Dll:
    output = f"bin/lua/{name}.dll"
    libraries = f"lua5.1 {libraries}"
    return Dll(name.replace("/", "_"), sources, includes=includes, defines=defines, output=output, libraries=libraries)


def adapt(recipe: Recipe) -> Recipe:
    if recipe is LUA and LUA.plain:
        # It has the `bit` library built in, as LuaJIT does, and formats numbers as C99 says.
        plain = vars(LUA.plain) | {"sources": "src/*.c lua-bitop/bit.c", "includes": "src"}
        plain |= {"defines": "__USE_MINGW_ANSI_STDIO=1", "output": "5.1/lua51.dll"}
        return replace(LUA, plain=Dll(**plain), companion="lua-bitop")
    # Libraries under the LGPL are DLLs, so that a player can replace them.
    if recipe.package == "fribidi" and recipe.plain:
        return replace(recipe, plain=Dll(**vars(recipe.plain), output="bin/libfribidi-0.dll"))
    if recipe.package == "mpg123":
        return replace(recipe, values=recipe.values | SHARED)
    if recipe.package == "libsndfile":
        # It keeps its encoders, with which the tests write their sounds.
        return replace(recipe, edits=(), values=recipe.values | SHARED | {"CMAKE_C_FLAGS": "-DFLAC__NO_DLL"})
    if recipe.package == "chipmunk":
        # Its threaded solver, which the engine does not use, defines pthread functions that would replace MinGW's.
        listing = 'file(GLOB chipmunk_source_files "*.c")'
        without = f"{listing}\nlist(FILTER chipmunk_source_files EXCLUDE REGEX cpHastySpace)"
        return replace(recipe, edits=(*recipe.edits, Edit("src/CMakeLists.txt", listing, without)))
    if recipe.package == "openal-soft":
        return replace(recipe, values=recipe.values | {"LIBTYPE": "SHARED"}, optimisation="-O2")
    return recipe


SOCKET_SOURCES = "auxiliar buffer compat except inet io luasocket options select tcp timeout udp wsocket"

LAME = Recipe(
    "lame",
    plain=Dll(
        "mp3lame",
        "libmp3lame/*.c",
        includes="include libmp3lame",
        defines="HAVE_STDINT_H STDC_HEADERS ieee754_float32_t=float",
        output="bin/libmp3lame.dll",
    ),
    files="include/lame.h=include/lame",
)

RECIPES = [LAME] + [adapt(recipe) for recipe in recipes.RECIPES if recipe.package != "lua-bitop"] + [
    Recipe(
        "luajit",
        folder=None,
        command=f"make -j{{jobs}} -C src HOST_CC=cc CROSS={TOOLS} CC=gcc-posix TARGET_SYS=Windows CCDEBUG= lua51.dll",
        files="src/lua51.dll=luajit",
    ),
    Recipe("glfw3", off=each("GLFW_BUILD_", "EXAMPLES TESTS DOCS")),
    Recipe("cli11", off=each("CLI11_BUILD_", "DOCS TESTS EXAMPLES")),
    Recipe("doctest", off="DOCTEST_WITH_TESTS DOCTEST_WITH_MAIN_IN_STATIC_LIB"),
    # Schannel is Windows' own TLS, with the system's certificates.
    Recipe(
        "curl",
        suite="trixie",
        on="HTTP_ONLY ENABLE_UNICODE CURL_USE_SCHANNEL USE_WIN32_IDN",
        off="ENABLE_CURL_MANUAL PICKY_COMPILER USE_LIBIDN2 USE_NGHTTP2 CURL_BROTLI CURL_ZSTD"
        + each("BUILD_", "CURL_EXE EXAMPLES LIBCURL_DOCS MISC_DOCS")
        + each("CURL_USE_", "LIBPSL LIBSSH2"),
        # Wine's Schannel, and so Proton's, accepts any certificate. So libcurl always checks the chain too.
        edits=(Edit("lib/vtls/schannel.c", "verifypeer && backend->use_manual_cred_validation", "verifypeer"),),
        values=SHARED | {"LIBCURL_OUTPUT_NAME": "libcurl-4", "CURL_CA_BUNDLE": "none", "CURL_CA_PATH": "none"},
    ),
    Recipe("lua-filesystem", plain=lua_module("lfs", "src/lfs.c")),
    Recipe(
        "luasocket",
        plain=lua_module("socket/core", " ".join(f"src/{name}.c" for name in SOCKET_SOURCES.split()), "", "ws2_32"),
        files=" ".join(f"src/{name}.lua=bin/lua" for name in ("ltn12", "mime", "socket"))
        + "".join(f" src/{name}.lua=bin/lua/socket" for name in ("ftp", "headers", "http", "smtp", "tp", "url")),
    ),
    Recipe("luasocket", label="-mime", plain=lua_module("mime/core", "src/mime.c src/compat.c")),
    Recipe(
        "lua-sql",
        suite="trixie",
        companion="sqlite3",
        command="make -C sqlite3 -f Makefile.linux-gcc TOP=. OPTS= sqlite3.c",
        plain=lua_module(
            "luasql/sqlite3",
            sources="src/luasql.c src/ls_sqlite3.c sqlite3/sqlite3.c",
            defines='LUASQL_VERSION_NUMBER="2.6.0"',
            includes="sqlite3",
        ),
    ),
]
