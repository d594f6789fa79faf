add_executable(c_host c_host.c)
set_target_properties(c_host PROPERTIES
  C_STANDARD 99 C_EXTENSIONS OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(c_host PRIVATE -pedantic)
target_link_libraries(c_host PRIVATE Tuff::aku)
add_test(NAME host.c99 COMMAND c_host)

add_library(native_module MODULE native_module.c)
set_target_properties(native_module PROPERTIES PREFIX "")
target_link_libraries(native_module PRIVATE Tuff::lua_headers)

find_package(glfw3 3.3 REQUIRED)
foreach(fake fake_gamepad fake_joystick fake_reset)
  add_library(${fake} MODULE ${fake}.c)
  set_target_properties(${fake} PROPERTIES PREFIX "")
  target_link_libraries(${fake} PRIVATE glfw)
endforeach()

add_library(hands MODULE platformer/hands.c)
set_target_properties(hands PROPERTIES PREFIX "")
target_include_directories(hands PRIVATE ${PROJECT_SOURCE_DIR}/src/aku/include)
target_link_libraries(hands PRIVATE Tuff::lua_headers)

add_library(faulty_plugin MODULE plugins/faulty_plugin.cpp)
add_library(leaf_plugin MODULE plugins/leaf/leaf_plugin.cpp)
add_library(outdated_plugin MODULE plugins/outdated_plugin.c)
foreach(plugin faulty_plugin leaf_plugin)
  target_compile_options(${plugin} PRIVATE -O0)
  target_link_libraries(${plugin} PRIVATE Tuff::plugin)
endforeach()
# A plug-in works whether or not it hides its own symbols.
set_target_properties(faulty_plugin PROPERTIES CXX_VISIBILITY_PRESET hidden)

# Found by name, so that no test can be left unregistered.
file(GLOB names RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *_test.py)
list(TRANSFORM names REPLACE "_test\\.py$" "")
if(NOT TUFF_WITH_BOX2D)
  list(REMOVE_ITEM names platformer)
endif()
if(NOT TUFF_WITH_HTTP)
  list(REMOVE_ITEM names http shutdown)
endif()
# The projects that are built against an installation would need a sanitizer's flags.
if(NOT TUFF_INSTALL OR CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
  list(REMOVE_ITEM names install)
endif()
if(NOT TARGET tuff-jit)
  list(REMOVE_ITEM names luajit)
endif()

foreach(name IN LISTS names)
  add_test(NAME host.${name} COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(host.${name} PROPERTIES
    TIMEOUT 600
    ENVIRONMENT "TUFF=$<TARGET_FILE:tuff>;NATIVE_MODULE=$<TARGET_FILE:native_module>;HANDS=$<TARGET_FILE:hands>")
endforeach()

if(TARGET tuff-jit)
  foreach(name console debugger error_pause reload)
    add_test(NAME host.${name}.jit COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
    set_tests_properties(host.${name}.jit PROPERTIES TIMEOUT 600 ENVIRONMENT TUFF=$<TARGET_FILE:tuff-jit>)
  endforeach()
endif()
