find_package(Freetype REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(SHAPING REQUIRED IMPORTED_TARGET GLOBAL harfbuzz fribidi libunibreak)
find_file(TUFF_DEFAULT_FONT DejaVuSans.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
  NO_CMAKE_FIND_ROOT_PATH DOC "The font that is built into the engine" REQUIRED)

tuff_add_module(PRIVATE Freetype::Freetype PkgConfig::SHAPING pugixml::pugixml)
tuff_embed(moai_text default_font ${TUFF_DEFAULT_FONT})
