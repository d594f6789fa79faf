find_package(ZLIB REQUIRED)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET GLOBAL libzip)

tuff_add_module(files
  SOURCES DeflatedFile.cpp Disk.cpp FileSystem.cpp FileTree.cpp FilesModule.cpp InputFile.cpp Path.cpp
          Result.cpp Unicode.cpp ZipArchive.cpp
  PRIVATE PkgConfig::LIBZIP ZLIB::ZLIB)
