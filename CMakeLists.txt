cmake_minimum_required(VERSION 3.24)
project(Tuff VERSION 0.1.0 LANGUAGES C CXX)

option(TUFF_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(TUFF_WITH_BOX2D "Build the Box2D module" ON)
option(TUFF_WITH_CHIPMUNK "Build the Chipmunk module" ON)
option(TUFF_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TUFF_WARNINGS_AS_ERRORS})
# Fused multiply-adds would make a simulation's results depend on the processor.
add_compile_options(-Wall -Wextra -Wshadow -ffp-contract=off -fno-math-errno)

include(cmake/Lua.cmake)

add_subdirectory(src/uslua)
add_subdirectory(src/moai)
add_subdirectory(src/aku)
add_subdirectory(hosts/tuff)

if(TUFF_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
