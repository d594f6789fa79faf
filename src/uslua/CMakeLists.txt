find_package(fmt REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(uslua STATIC ${sources})
add_library(Tuff::uslua ALIAS uslua)
tuff_embed_scripts(uslua)
target_compile_features(uslua PUBLIC cxx_std_20)
target_compile_definitions(uslua PUBLIC TUFF_LINKS_ENGINE $<$<NOT:$<BOOL:${TUFF_WITH_TOOLS}>>:TUFF_WITHOUT_DOCS>)
target_include_directories(uslua PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(uslua PUBLIC platform fmt::fmt Tuff::lua_headers
  PRIVATE $<IF:$<BOOL:$<TARGET_PROPERTY:TUFF_USE_LUAJIT>>,Tuff::luajit,Tuff::lua>)
