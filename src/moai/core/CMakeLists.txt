find_package(glm REQUIRED)
tuff_find_lua_library(TUFF_LUA_UTF8_LIBRARY liblua5.1-compat53-utf8.a lua5.1-compat53-utf8 "")

tuff_add_module(PUBLIC glm::glm PRIVATE ${TUFF_LUA_UTF8_LIBRARY})
