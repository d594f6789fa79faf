find_package(ZLIB REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(TOMCRYPT REQUIRED IMPORTED_TARGET GLOBAL libtomcrypt)

tuff_add_module(PRIVATE PkgConfig::LIBZIP PkgConfig::TOMCRYPT PkgConfig::UTF8PROC Threads::Threads ZLIB::ZLIB)
