find_package(doctest REQUIRED)

# Tests gain nothing from optimisation, and compile in half the time without it.
add_compile_options(-O0)

add_library(test_main OBJECT main.cpp)
target_link_libraries(test_main PUBLIC doctest::doctest)
target_include_directories(test_main PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_compile_features(test_main PUBLIC cxx_std_20)

# The tests that draw make their own contexts with EGL. On Windows the cases check the pictures.
if(WIN32)
  set(for_other_systems Posix|Drawing|DrawBuffer|SteadyFrame)
else()
  set(for_other_systems Windows)
endif()

# One executable, NAME_tests, for each folder. The binding's links no other part of the engine.
file(GLOB entries RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *)
foreach(name IN LISTS entries)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/(${for_other_systems})[A-Za-z]*\\.cpp$")
  if(NOT sources OR (name STREQUAL box2d AND NOT TUFF_WITH_BOX2D) OR (name STREQUAL http AND NOT TUFF_WITH_HTTP))
    continue()
  endif()
  add_executable(${name}_tests ${sources})
  set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name}_tests PRIVATE test_main $<IF:$<STREQUAL:${name},uslua>,uslua,moai>)
  if(name STREQUAL aku)
    target_link_libraries(aku_tests PRIVATE aku)
  endif()
  add_test(NAME unit.${name} COMMAND ${name}_tests)
endforeach()

if(TUFF_WITH_BOX2D)
  find_package(box2d 2.4 REQUIRED)
  target_link_libraries(box2d_tests PRIVATE box2d::box2d)
endif()

# Paths with drives are tested on a stand-in for the platform, so this links none of the engine.
add_executable(drives_tests files/drives/DrivePathsTest.cpp ${PROJECT_SOURCE_DIR}/src/moai/files/Path.cpp)
set_target_properties(drives_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(drives_tests PRIVATE test_main PkgConfig::UTF8PROC)
add_test(NAME unit.drives COMMAND drives_tests)

if(WIN32)
  return()
endif()

find_package(OpenGL REQUIRED COMPONENTS EGL OpenGL)
foreach(tests aku_tests gfx_tests)
  target_link_libraries(${tests} PRIVATE OpenGL::EGL OpenGL::OpenGL)
  target_compile_definitions(${tests} PRIVATE EGL_NO_X11)
endforeach()
target_compile_definitions(gfx_tests PRIVATE TUFF_BENCH_FOLDER="${PROJECT_SOURCE_DIR}/test/bench")
# Without this extension, the software renderer gets the same shaders as a GPU.
add_test(NAME unit.gfx.gpu_shaders COMMAND gfx_tests)
set_tests_properties(unit.gfx.gpu_shaders PROPERTIES ENVIRONMENT MESA_EXTENSION_OVERRIDE=-GL_ARB_gpu_shader5)

# What the `threads` preset runs. Mesa's own threads are not instrumented, so nothing here draws.
add_test(NAME unit.aku.threads COMMAND aku_tests --test-case=*thread*)
# Nor is PulseAudio's thread, which OpenAL would start although the test mixes by loopback.
set_tests_properties(unit.aku.threads PROPERTIES ENVIRONMENT ALSOFT_DRIVERS=null)
