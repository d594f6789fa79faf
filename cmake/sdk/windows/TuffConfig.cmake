# The package for a game's plug-ins and native modules on Windows, which MinGW-w64 must build.
if(TARGET Tuff::plugin)
  return()
endif()
set(tuff_sdk ${CMAKE_CURRENT_LIST_DIR})

add_library(Tuff::lua_headers INTERFACE IMPORTED GLOBAL)
target_include_directories(Tuff::lua_headers INTERFACE ${tuff_sdk}/include)
target_link_libraries(Tuff::lua_headers INTERFACE ${tuff_sdk}/lib/liblua5.1.dll.a)

add_library(Tuff::plugin INTERFACE IMPORTED GLOBAL)
target_compile_features(Tuff::plugin INTERFACE cxx_std_20)
target_link_libraries(Tuff::plugin INTERFACE ${tuff_sdk}/lib/libtuff.dll.a ${tuff_sdk}/lib/libfmt.a Tuff::lua_headers)

cmake_path(GET tuff_sdk PARENT_PATH tuff_sdks)
set_property(GLOBAL PROPERTY TUFF_SDKS ${tuff_sdks})
include(${tuff_sdk}/GameCode.cmake)
