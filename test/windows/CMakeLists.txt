# These run under Wine, which with_wine.py starts: see ./dev test --target windows.
set(CMAKE_CROSSCOMPILING_EMULATOR wine)
add_subdirectory(../unit unit)
# The engine loads this when it is first needed, and never from the PATH.
file(CREATE_LINK ${TUFF_LIBRARIES_PREFIX}/bin/libcurl-4.dll ${CMAKE_CURRENT_BINARY_DIR}/unit/libcurl-4.dll SYMBOLIC)

set(python ${TUFF_PYTHON} -B)
get_filename_component(tests .. ABSOLUTE)
file(GLOB topics RELATIVE ${tests} CONFIGURE_DEPENDS ${tests}/conformance/* ${tests}/cases/*)
foreach(topic IN LISTS topics)
  if(IS_DIRECTORY ${tests}/${topic} AND NOT topic MATCHES /assets$)
    string(REPLACE / . name ${topic})
    set(arguments ${tests}/${topic} --timeout 60 --skip ${CMAKE_CURRENT_SOURCE_DIR}/cannot-run.tsv)
    add_test(NAME ${name} COMMAND ${python} ${tests}/tools/conform $<TARGET_FILE:tuff> ${arguments})
    # The two executables share their engine, so LuaJIT runs only the topics that lean on the interpreter.
    if(topic MATCHES "/(actions|data|objects|robustness|sim)$")
      add_test(NAME jit.${name} COMMAND ${python} ${tests}/tools/conform $<TARGET_FILE:tuff-jit> ${arguments})
    endif()
  endif()
endforeach()

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME host.${name} COMMAND ${python} ${script})
  # They share one desktop, and its keyboard.
  set_tests_properties(host.${name} PROPERTIES TIMEOUT 600 RESOURCE_LOCK desktop
    ENVIRONMENT "TUFF=$<TARGET_FILE:tuff>;PYTHONPATH=${tests}/host")
endforeach()
