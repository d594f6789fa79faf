# The package in the zip for Windows. It serves plug-ins and native modules, which MinGW-w64 must build.
if(TARGET Tuff::plugin)
  return()
endif()
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH tuff_root)

add_library(Tuff::lua_headers INTERFACE IMPORTED GLOBAL)
target_include_directories(Tuff::lua_headers INTERFACE ${tuff_root}/include)
target_link_libraries(Tuff::lua_headers INTERFACE ${tuff_root}/lib/liblua5.1.dll.a)

add_library(Tuff::plugin INTERFACE IMPORTED GLOBAL)
target_compile_features(Tuff::plugin INTERFACE cxx_std_20)
target_link_libraries(Tuff::plugin INTERFACE ${tuff_root}/lib/libtuff.dll.a ${tuff_root}/lib/libfmt.a Tuff::lua_headers)
