cmake_minimum_required(VERSION 3.24)
project(Tuff VERSION 0.1.0 DESCRIPTION "2D game framework, scripted in Lua, that runs Moai SDK games"
  LANGUAGES C CXX)

option(TUFF_BUILD_PLAYER "Build the tuff executable" ${PROJECT_IS_TOP_LEVEL})
option(TUFF_BUILD_TESTS "Build the tests and the samples, with the executable" ${PROJECT_IS_TOP_LEVEL})
option(TUFF_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
option(TUFF_BUILD_EMBED "Build the example host, hosts/embed, even without the tests" OFF)
option(TUFF_WITH_TOOLS "Build live development, replays, game tests and the API reference" ON)
option(TUFF_WITH_PLUGINS "Let hosts load plug-ins" ON)
option(TUFF_WITH_LUAJIT "Build tuff-jit too, if LuaJIT is installed" ON)
option(TUFF_WITH_BOX2D "Build the Box2D module" ON)
option(TUFF_WITH_CHIPMUNK "Build the Chipmunk module" ON)
option(TUFF_WITH_HTTP "Build the HTTP module" ON)
option(TUFF_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)
set(TUFF_PLAYERS_DIR ${PROJECT_BINARY_DIR}/players CACHE PATH "Where the players for other platforms are built")

if(TUFF_BUILD_PLAYER AND NOT (TUFF_WITH_TOOLS AND TUFF_WITH_PLUGINS))
  message(FATAL_ERROR "The tuff executable needs the tools and plug-ins; add -DTUFF_BUILD_PLAYER=OFF")
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
# The build type belongs to the project that has fetched Tuff. If it has chosen none, Tuff is optimised.
add_compile_options($<$<CONFIG:>:-O2>)
add_compile_definitions($<$<CONFIG:>:NDEBUG>)

# Each folder is compiled as one file, so the headers are parsed once for each.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TUFF_WARNINGS_AS_ERRORS})
# No file may be built with less optimisation than the rest: the linker keeps any one copy of a template.
# Fused multiply-adds would make a simulation's results depend on the processor.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off -fno-math-errno)

if(WIN32)
  add_compile_options(-fno-keep-inline-dllexport -Wa,-mbig-obj)
  add_link_options(-Wl,--stack,8388608) # As on Linux. The default is 2 MiB.
endif()

include(cmake/Embed.cmake)
include(cmake/GameCode.cmake)
set_property(GLOBAL PROPERTY TUFF_SDKS ${TUFF_PLAYERS_DIR}/sdk)
include(cmake/InstallHeaders.cmake)
include(cmake/Lua.cmake)
include(cmake/Plugins.cmake)

add_subdirectory(src)

if(TUFF_BUILD_PLAYER AND TUFF_BUILD_TESTS)
  add_library(sanitizer_support OBJECT test/sanitizer_support.c)
  if(CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize=address)
    set(is_executable $<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>)
    link_libraries($<BUILD_INTERFACE:$<${is_executable}:$<TARGET_OBJECTS:sanitizer_support>>>)
  endif()
endif()

if(EMSCRIPTEN)
  add_subdirectory(hosts/common)
  add_subdirectory(hosts/web)
elseif(TUFF_BUILD_PLAYER)
  add_subdirectory(hosts/common)
  add_subdirectory(hosts/tuff)
endif()

if(TUFF_BUILD_EMBED OR (TUFF_BUILD_PLAYER AND TUFF_BUILD_TESTS AND NOT WIN32))
  add_subdirectory(hosts/embed)
endif()

if(TUFF_BUILD_PLAYER AND TUFF_BUILD_TESTS)
  enable_testing()
  add_subdirectory(samples/extending)
  if(WIN32)
    add_subdirectory(test/windows)
  else()
    add_subdirectory(test)
  endif()
endif()

if(TUFF_INSTALL AND WIN32)
  include(cmake/WindowsZip.cmake)
elseif(TUFF_INSTALL)
  include(cmake/Install.cmake)
endif()
