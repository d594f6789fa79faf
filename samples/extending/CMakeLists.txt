# Builds inside Tuff's tree, or on its own against an installed Tuff.
cmake_minimum_required(VERSION 3.24)
project(Extending LANGUAGES C CXX)

if(NOT TARGET Tuff::aku)
  find_package(Tuff REQUIRED)
endif()

# A native Lua module takes the interpreter from the executable, so it links only the headers.
add_library(checksum MODULE modules/checksum.c)
set_target_properties(checksum PROPERTIES PREFIX "")
target_link_libraries(checksum PRIVATE Tuff::lua_headers)

if(TARGET Tuff::aku) # Some packages serve only plug-ins and modules.
  add_executable(server injection/server.c)
  target_link_libraries(server PRIVATE Tuff::aku)

  add_executable(till binding/till.cpp)
  target_link_libraries(till PRIVATE Tuff::uslua)
endif()

add_library(classes MODULE classes/Plugin.cpp)
target_link_libraries(classes PRIVATE Tuff::plugin)

add_library(framework MODULE framework/Plugin.cpp)
target_link_libraries(framework PRIVATE Tuff::plugin)
