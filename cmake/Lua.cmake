# The libraries are compiled against Lua 5.1's headers, whose ABI LuaJIT shares. An executable gets
# Tuff::lua, or Tuff::luajit if its property TUFF_USE_LUAJIT is set. The installed package runs
# this file too.
if(TARGET Tuff::lua)
  return()
endif()

find_package(PkgConfig REQUIRED)
pkg_search_module(LUA51 REQUIRED lua5.1 lua-5.1 lua51)

add_library(Tuff::lua_headers INTERFACE IMPORTED GLOBAL)
target_include_directories(Tuff::lua_headers INTERFACE ${LUA51_INCLUDE_DIRS})

# The static library where there is one: calls into it need no indirection. It cannot be part of a
# shared library.
function(tuff_find_lua_library variable archive libraries folders)
  if(NOT CMAKE_POSITION_INDEPENDENT_CODE)
    list(PREPEND libraries ${archive})
  endif()
  find_library(${variable} NAMES ${libraries} HINTS ${folders} REQUIRED)
endfunction()

function(tuff_import_interpreter name)
  add_library(${name} INTERFACE IMPORTED GLOBAL)
  target_link_libraries(${name} INTERFACE Tuff::lua_headers ${ARGN} ${CMAKE_DL_LIBS} m)
endfunction()

tuff_find_lua_library(TUFF_LUA_LIBRARY liblua5.1.a "${LUA51_LIBRARIES}" "${LUA51_LIBRARY_DIRS}")
if(WIN32)
  # Everything names lua51.dll, and the executable chooses which one is loaded. Both have `bit`.
  target_link_libraries(Tuff::lua_headers INTERFACE ${TUFF_LUA_LIBRARY})
else()
  # Lua BitOp is the `bit` library that LuaJIT has built in.
  tuff_find_lua_library(TUFF_LUA_BITOP_LIBRARY liblua5.1-bitop.a lua5.1-bitop "${LUA51_LIBRARY_DIRS}")
endif()
tuff_import_interpreter(Tuff::lua ${TUFF_LUA_BITOP_LIBRARY} ${TUFF_LUA_LIBRARY})

pkg_check_modules(LUAJIT QUIET luajit)
if(LUAJIT_FOUND)
  tuff_find_lua_library(TUFF_LUAJIT_LIBRARY libluajit-5.1.a "${LUAJIT_LIBRARIES}" "${LUAJIT_LIBRARY_DIRS}")
  tuff_import_interpreter(Tuff::luajit ${TUFF_LUAJIT_LIBRARY})
endif()
