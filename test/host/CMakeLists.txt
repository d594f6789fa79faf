add_executable(c_host c_host.c)
set_target_properties(c_host PROPERTIES
  C_STANDARD 99 C_EXTENSIONS OFF RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(c_host PRIVATE -pedantic)
target_link_libraries(c_host PRIVATE Tuff::aku Tuff::lua)
add_test(NAME host.c99 COMMAND c_host)

add_library(native_module MODULE native_module.c)
set_target_properties(native_module PROPERTIES PREFIX "")
target_link_libraries(native_module PRIVATE Tuff::lua_headers)

foreach(name command_line http samples window)
  add_test(NAME host.${name} COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
  set_tests_properties(host.${name} PROPERTIES
    TIMEOUT 600
    ENVIRONMENT "TUFF=$<TARGET_FILE:tuff>;NATIVE_MODULE=$<TARGET_FILE:native_module>")
endforeach()
