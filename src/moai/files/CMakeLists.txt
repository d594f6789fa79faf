find_package(OpenSSL 3 REQUIRED COMPONENTS Crypto)
find_package(ZLIB REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)

tuff_add_module(PRIVATE OpenSSL::Crypto PkgConfig::LIBZIP Threads::Threads ZLIB::ZLIB)
