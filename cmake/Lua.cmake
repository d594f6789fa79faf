# The libraries use only Lua's headers; an executable chooses the interpreter by linking Tuff::lua.
find_package(PkgConfig REQUIRED)
pkg_search_module(LUA51 REQUIRED lua5.1 lua-5.1 lua51)

add_library(Tuff::lua_headers INTERFACE IMPORTED GLOBAL)
target_include_directories(Tuff::lua_headers INTERFACE ${LUA51_INCLUDE_DIRS})

# The static library where there is one: calls into it need no indirection.
find_library(TUFF_LUA_LIBRARY NAMES liblua5.1.a ${LUA51_LIBRARIES} HINTS ${LUA51_LIBRARY_DIRS} REQUIRED)
add_library(Tuff::lua INTERFACE IMPORTED GLOBAL)
target_link_libraries(Tuff::lua INTERFACE Tuff::lua_headers ${TUFF_LUA_LIBRARY} ${CMAKE_DL_LIBS} m)
