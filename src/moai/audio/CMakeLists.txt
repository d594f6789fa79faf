find_package(Threads REQUIRED)
pkg_check_modules(SOUND_CODECS REQUIRED IMPORTED_TARGET GLOBAL ogg vorbisfile sndfile>=1.1)
pkg_check_modules(OPENAL_SOFT REQUIRED IMPORTED_TARGET GLOBAL openal>=1.19)

tuff_add_module(PRIVATE PkgConfig::OPENAL_SOFT PkgConfig::SOUND_CODECS Threads::Threads)
