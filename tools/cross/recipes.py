"""How each of the engine's libraries is built for another platform, from Debian's source package."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Plain:
    """A library without a CMake project. The lists are of words, and their paths may have wildcards."""

    name: str
    sources: str
    excluded: str = ""
    headers: str = ""
    includes: str = ""
    defines: str = ""
    public_defines: str = ""
    package: str = ""  # The name under which pkg-config finds it.


@dataclass(frozen=True)
class Dll(Plain):
    output: str = ""  # Its path in the prefix.
    libraries: str = ""


@dataclass(frozen=True)
class Edit:
    file: str
    old: str
    new: str


@dataclass(frozen=True)
class Recipe:
    package: str
    on: str = ""  # CMake switches.
    off: str = ""
    values: dict[str, str] = field(default_factory=dict)
    plain: Plain | None = None
    folder: str | None = "."  # Where its CMakeLists.txt is, if it is built with CMake.
    edits: tuple[Edit, ...] = ()
    suite: str = "bookworm"
    optimisation: str = "-Os"
    label: str = ""  # Tells apart the recipes of one package.
    companion: str = ""  # A package of bookworm's, which is unpacked into a folder of this one.
    command: str = ""  # Is run in the source before CMake.
    files: str = ""  # More to install, as words of the form SOURCE=FOLDER.


def each(prefix: str, names: str) -> str:
    return "".join(f" {prefix}{name} " for name in names.split())


LUA = Recipe(
    "lua5.1",
    plain=Plain(
        "lua5.1",
        sources="src/*.c",
        excluded=each("src/", "lua.c luac.c print.c"),
        headers=each("src/", "lua.h luaconf.h lualib.h lauxlib.h") + "etc/lua.hpp",
        package="lua5.1",
    ),
    edits=(
        Edit("src/luaconf.h", '#include "lua5.1-deb-multiarch.h"', '#define DEB_HOST_MULTIARCH ""'),
        # Where `long` has 32 bits, string.format's %d would cut numbers off.
        Edit("src/luaconf.h", "#if defined(LUA_USELONGLONG)", "#if 1"),
    ),
    optimisation="-O2",
)

NO_MP3_ENCODER = """
int mpeg_l3_encoder_write_id3tag(SF_PRIVATE *file) { return SFE_UNIMPLEMENTED; }
int mpeg_l3_encoder_set_quality(SF_PRIVATE *file, double quality) { return SF_FALSE; }
int mpeg_l3_encoder_set_bitrate_mode(SF_PRIVATE *file, int mode) { return SF_FALSE; }
int mpeg_l3_encoder_get_bitrate_mode(SF_PRIVATE *file) { return -1; }
"""

SNDFILE = Recipe(
    "libsndfile",
    off="BUILD_PROGRAMS BUILD_EXAMPLES ENABLE_CPACK INSTALL_MANPAGES",
    on=each("CMAKE_REQUIRE_FIND_PACKAGE_", "FLAC Mpg123 Opus Vorbis"),
    # Tuff writes no sounds, so the MP3 and Vorbis encoders are left out.
    edits=(
        Edit("cmake/SndFileChecks.cmake", "find_package (mp3lame)", "add_library(mp3lame::mp3lame INTERFACE IMPORTED)"),
        Edit("CMakeLists.txt", '"-lmp3lame"', '""'),
        Edit("src/mpeg_l3_encode.c", "#if HAVE_MPEG", "#if 0"),
        Edit("src/mpeg_l3_encode.c", "#else /* HAVE_MPEG */", "#else\n" + NO_MP3_ENCODER),
        Edit("src/ogg_vorbis.c", "= vorbis_encode_init_vbr", "= 1 ? OV_EIMPL : vorbis_encode_init_vbr"),
        Edit("src/id3.c", "#if HAVE_MPEG", "#if 0"),
    ),
)

OPENAL = Recipe(
    "openal-soft",
    suite="trixie",
    off=each("ALSOFT_", "UTILS EXAMPLES EMBED_HRTF_DATA UPDATE_BUILD_VERSION EAX")
    + each("ALSOFT_INSTALL_", "CONFIG HRTF_DATA AMBDEC_PRESETS")
    + each("ALSOFT_BACKEND_", "PIPEWIRE PULSEAUDIO JACK PORTAUDIO"),
    values={"LIBTYPE": "STATIC", "CMAKE_CXX_VISIBILITY_PRESET": "hidden"},
    # These let CMake 3.25 build it.
    edits=(
        Edit("CMakeLists.txt", "BUILD_LOCAL_INTERFACE", "BUILD_INTERFACE"),
        Edit("CMakeLists.txt", "export(TARGETS OpenAL", "export(TARGETS OpenAL alsoft.fmt"),
    ),
)

# In the order of their dependencies. Most are the versions of the Linux build.
RECIPES = [
    LUA,
    Recipe("lua-bitop", plain=Plain("lua5.1-bitop", "bit.c"), optimisation="-O2"),
    Recipe("lua-compat53", plain=Plain("lua5.1-compat53-utf8", "lutf8lib.c")),
    Recipe("fmtlib", off="FMT_TEST FMT_DOC"),
    Recipe("glm", edits=(Edit("CMakeLists.txt", "add_subdirectory(test)", ""),)),
    Recipe("fast-float", suite="trixie"),
    Recipe("nlohmann-json3", off="JSON_BuildTests"),
    Recipe("pugixml"),
    Recipe("utf8proc"),
    Recipe(
        "libtomcrypt",
        plain=Plain(
            "tomcrypt",
            sources=each("src/", "hashes/*.c hashes/*/*.c misc/zeromem.c misc/base64/*.c misc/crypt/crypt_argchk.c"),
            headers="src/headers/*.h",
            includes="src/headers",
            defines="LTC_NO_TEST",
            package="libtomcrypt",
        ),
    ),
    Recipe("zlib", plain=Plain("z", "*.c", "", "zlib.h zconf.h", "", "HAVE_UNISTD_H", "", "zlib"), optimisation="-O2"),
    Recipe(
        "libzip",
        off=each("ENABLE_", "COMMONCRYPTO GNUTLS MBEDTLS OPENSSL WINDOWS_CRYPTO BZIP2 LZMA ZSTD")
        + each("BUILD_", "TOOLS REGRESS EXAMPLES DOC"),
    ),
    # Only the decompressor, for Tiled's maps.
    Recipe(
        "libzstd",
        plain=Plain(
            "zstd",
            sources="lib/common/*.c lib/decompress/*.c",
            headers="lib/zstd.h lib/zstd_errors.h",
            defines="ZSTD_DISABLE_ASM ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT",
            package="libzstd",
        ),
    ),
    Recipe("libpng1.6", off=each("PNG_", "SHARED TESTS EXECUTABLES HARDWARE_OPTIMIZATIONS"), optimisation="-O2"),
    Recipe("libjpeg-turbo", off="ENABLE_SHARED WITH_SIMD WITH_TURBOJPEG", optimisation="-O2"),
    Recipe("freetype", on=each("FT_DISABLE_", "BZIP2 BROTLI HARFBUZZ PNG")),
    Recipe("harfbuzz", plain=Plain("harfbuzz", "src/harfbuzz.cc", headers="src/hb*.h", package="harfbuzz")),
    Recipe(
        "fribidi",
        plain=Plain(
            "fribidi",
            sources="lib/*.c",
            headers="lib/fribidi*.h gen.tab/fribidi-unicode-version.h",
            includes="lib gen.tab",
            defines="DONT_HAVE_FRIBIDI_CONFIG_H FRIBIDI_LIB_STATIC STDC_HEADERS"
            + each("HAVE_", "STRINGIZE STDLIB_H STRING_H"),
            public_defines="DONT_HAVE_FRIBIDI_CONFIG_H FRIBIDI_LIB_STATIC",
            package="fribidi",
        ),
    ),
    Recipe(
        "libunibreak",
        suite="trixie",
        plain=Plain(
            "unibreak",
            sources=each("src/", "linebreak.c linebreakdata.c linebreakdef.c unibreak*.c eastasianwidthdef.c"),
            headers="src/linebreak.h src/unibreakbase.h",
            package="libunibreak",
        ),
    ),
    Recipe("box2d", off="BOX2D_BUILD_UNIT_TESTS BOX2D_BUILD_TESTBED", optimisation="-O2"),
    Recipe(
        "chipmunk",
        on="BUILD_STATIC INSTALL_STATIC",
        off="BUILD_DEMOS BUILD_SHARED",
        # With this flag, Clang drops the library's tests for an infinite mass.
        edits=(Edit("CMakeLists.txt", " -ffast-math", ""),),
        optimisation="-O2",
    ),
    Recipe("libogg", off="INSTALL_DOCS"),
    Recipe("libvorbis", optimisation="-O2"),
    Recipe(
        "flac",
        off=each("BUILD_", "CXXLIBS PROGRAMS EXAMPLES DOCS")
        + each("WITH_", "ASM FORTIFY_SOURCE STACK_PROTECTOR")
        + "INSTALL_MANPAGES",
    ),
    # The release lacks the file that it includes.
    Recipe("opus", off="OPUS_STACK_PROTECTOR", edits=(Edit("CMakeLists.txt", "include(opus_buildtype.cmake)", ""),)),
    Recipe("mpg123", suite="trixie", folder="ports/cmake", off="BUILD_LIBOUT123 BUILD_PROGRAMS"),
    SNDFILE,
    OPENAL,
]
