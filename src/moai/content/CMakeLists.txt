find_package(pugixml REQUIRED)
pkg_check_modules(ZSTD REQUIRED IMPORTED_TARGET GLOBAL libzstd)

tuff_add_module(EXCLUDE MapBodies.cpp PRIVATE pugixml::pugixml PkgConfig::ZSTD)

if(TUFF_WITH_BOX2D)
  find_package(box2d 2.4 REQUIRED)
  target_sources(moai_content PRIVATE MapBodies.cpp)
  target_link_libraries(moai_content PRIVATE box2d::box2d)
  target_compile_definitions(moai_content PRIVATE TUFF_WITH_BOX2D)
endif()
