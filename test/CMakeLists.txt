add_subdirectory(unit)

# The system's Python first: it is the one that sees python3-pil and python3-xlib.
find_program(TUFF_PYTHON python3 HINTS /usr/bin REQUIRED)
set(python ${TUFF_PYTHON} -B)
set(tools ${CMAKE_CURRENT_SOURCE_DIR}/tools)

if(CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
  # That build is unoptimised too, and up to fifty times slower.
  set(patience --timeout 300)
endif()

function(tuff_add_cases suite topic)
  set(cases ${CMAKE_CURRENT_SOURCE_DIR}/${suite}/${topic})
  add_test(NAME ${suite}.${topic} COMMAND ${python} ${tools}/conform $<TARGET_FILE:tuff> ${cases} ${patience})
  if(TARGET tuff-jit)
    add_test(NAME jit.${suite}.${topic} COMMAND ${python} ${tools}/conform $<TARGET_FILE:tuff-jit> ${cases})
  endif()
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS topics.txt)
file(STRINGS topics.txt topics REGEX "^[a-z0-9]+$")
foreach(topic IN LISTS topics)
  if(topic STREQUAL surface)
    add_test(NAME surface COMMAND tuff --headless ${tools}/surface.lua)
    set_tests_properties(surface PROPERTIES
      ENVIRONMENT SURFACE=${CMAKE_CURRENT_SOURCE_DIR}/conformance/surface.tsv)
  elseif(topic STREQUAL misuse)
    if(CMAKE_CXX_FLAGS_RELEASE MATCHES sanitize)
      # A sanitizer reserves more address space than the runner's cap allows.
      set(no_cap --cap-gib 0)
    endif()
    add_test(NAME misuse COMMAND ${python} ${tools}/misuse $<TARGET_FILE:tuff> --seeds 1 --frames 3 ${no_cap} ${patience})
    if(TARGET tuff-jit)
      add_test(NAME jit.misuse COMMAND ${python} ${tools}/misuse $<TARGET_FILE:tuff-jit> --seeds 2 --frames 3)
    endif()
  else()
    tuff_add_cases(conformance ${topic})
  endif()
endforeach()

file(GLOB own_topics RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/cases CONFIGURE_DEPENDS cases/*)
foreach(topic IN LISTS own_topics)
  if(IS_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cases/${topic} AND NOT topic STREQUAL assets)
    tuff_add_cases(cases ${topic})
  endif()
endforeach()

add_subdirectory(fuzz)
add_subdirectory(host)

# The tests that draw run again on OpenGL ES. Mesa is held to 3.0, so that nothing newer slips in.
function(tuff_add_es_test name)
  add_test(NAME es.${name} COMMAND ${ARGN})
  set_tests_properties(es.${name} PROPERTIES
    TIMEOUT 600 ENVIRONMENT "TUFF_GL=es;MESA_GLES_VERSION_OVERRIDE=3.0;TUFF=$<TARGET_FILE:tuff>")
endfunction()
foreach(folder conformance/decks conformance/gfx conformance/particles conformance/scene conformance/text
               cases/content cases/decks cases/gfx cases/lights cases/looks cases/particles cases/scene cases/shortcuts
               cases/text cases/widgets)
  string(REPLACE / . name ${folder})
  tuff_add_es_test(${name} ${python} ${tools}/conform $<TARGET_FILE:tuff> ${CMAKE_CURRENT_SOURCE_DIR}/${folder} ${patience})
endforeach()
foreach(name aku gfx)
  tuff_add_es_test(unit.${name} $<TARGET_FILE:${name}_tests>)
endforeach()
foreach(name image_files shader_mistakes sprite_pixels)
  tuff_add_es_test(host.${name} ${python} ${CMAKE_CURRENT_SOURCE_DIR}/host/${name}_test.py)
endforeach()

add_test(NAME tools.check_includes COMMAND ${python} ${tools}/check_includes_test.py)
# Only a full build has every test.
if(TARGET tuff-jit AND TUFF_INSTALL AND TUFF_WITH_BOX2D AND TUFF_WITH_HTTP)
  add_test(NAME tools.registered
    COMMAND ${python} ${tools}/registered_test.py ${CMAKE_CTEST_COMMAND} ${PROJECT_BINARY_DIR})
endif()

add_library(misuse_device MODULE tools/misuse_device.c)
set_target_properties(misuse_device PROPERTIES PREFIX "")
target_include_directories(misuse_device PRIVATE ${PROJECT_SOURCE_DIR}/src/aku/include)
target_link_libraries(misuse_device PRIVATE Tuff::lua_headers)

add_library(host_calls MODULE EXCLUDE_FROM_ALL bench/host_calls.c)
set_target_properties(host_calls PROPERTIES PREFIX "")
target_include_directories(host_calls PRIVATE ${PROJECT_SOURCE_DIR}/src/aku/include)
target_link_libraries(host_calls PRIVATE Tuff::lua_headers)

add_library(plain_object MODULE EXCLUDE_FROM_ALL bench/costs/plain_object.c)
set_target_properties(plain_object PROPERTIES PREFIX "")
target_link_libraries(plain_object PRIVATE Tuff::lua_headers)

add_library(bound_object MODULE EXCLUDE_FROM_ALL bench/costs/bound_object.cpp)
target_link_libraries(bound_object PRIVATE Tuff::plugin)
