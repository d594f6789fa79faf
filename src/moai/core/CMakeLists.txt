find_package(FastFloat REQUIRED)
find_package(glm REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
tuff_find_lua_library(TUFF_LUA_UTF8_LIBRARY liblua5.1-compat53-utf8.a lua5.1-compat53-utf8 "")
add_library(Tuff::lua_utf8 UNKNOWN IMPORTED GLOBAL)
set_target_properties(Tuff::lua_utf8 PROPERTIES
  IMPORTED_LOCATION ${TUFF_LUA_UTF8_LIBRARY} INTERFACE_LINK_LIBRARIES Tuff::lua_headers)

tuff_add_module(PUBLIC glm::glm PRIVATE FastFloat::fast_float PkgConfig::UTF8PROC Tuff::lua_utf8)
