find_package(Freetype REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(SHAPING REQUIRED IMPORTED_TARGET GLOBAL harfbuzz fribidi libunibreak)
find_file(TUFF_DEFAULT_FONT DejaVuSans.ttf
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF
  NO_CMAKE_FIND_ROOT_PATH DOC "The font that is built into the engine" REQUIRED)

set(libraries Freetype::Freetype PkgConfig::SHAPING PkgConfig::UTF8PROC pugixml::pugixml)
if(EMSCRIPTEN)
  tuff_add_module(EXCLUDE whole/ PRIVATE ${libraries})
  find_program(TUFF_PYTHON python3 REQUIRED)
  add_custom_command(OUTPUT FontPieces.cpp
    COMMAND ${TUFF_PYTHON} -B ${CMAKE_CURRENT_SOURCE_DIR}/split/cut_font.py ${TUFF_DEFAULT_FONT} FontPieces.cpp
    DEPENDS split/cut_font.py ${TUFF_DEFAULT_FONT} VERBATIM)
  target_sources(moai_text PRIVATE FontPieces.cpp)
else()
  tuff_add_module(EXCLUDE split/ PRIVATE ${libraries})
  tuff_embed(moai_text default_font ${TUFF_DEFAULT_FONT})
endif()
