set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS folders.txt)
file(READ folders.txt listing)
string(REGEX REPLACE "#[^\n]*" "" listing "${listing}")
string(REGEX MATCHALL "[a-z0-9/]+" folders "${listing}")
if(NOT TUFF_WITH_TOOLS)
  list(FILTER folders EXCLUDE REGEX "/tools(/|$)")
endif()

# Plug-ins see only what is marked TUFF_API.
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

add_compile_definitions(TUFF_IS_ENGINE)
if(NOT WIN32)
  add_compile_options(-ffunction-sections) # The linker can then drop those that were only ever inlined.
endif()

add_library(moai STATIC)
add_library(Tuff::moai ALIAS moai)
target_link_libraries(moai PUBLIC uslua $<INSTALL_INTERFACE:glm::glm>)

# Compiles the current folder into the moai library, by way of the target moai_FOLDER. PUBLIC libraries
# are those that its headers need. If the folder has a NameModule.cpp, every context starts NameModule().
function(tuff_add_module)
  cmake_parse_arguments(PARSE_ARGV 0 module "" EXCLUDE "PUBLIC;PRIVATE")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME name)
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
  if(module_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ^${module_EXCLUDE})
  endif()
  add_library(moai_${name} OBJECT ${sources})
  tuff_embed_scripts(moai_${name})
  target_compile_definitions(moai_${name} PRIVATE $<$<BOOL:${TUFF_HAS_AVX2_CLONES}>:TUFF_HAS_AVX2_CLONES>)
  if(sources MATCHES "([A-Za-z0-9]+Module)\\.cpp")
    set_property(GLOBAL APPEND PROPERTY TUFF_MODULES ${CMAKE_MATCH_1})
  endif()

  # The folder is not linked to moai itself, so it sees only the libraries of the folders before it.
  get_target_property(earlier moai INTERFACE_LINK_LIBRARIES)
  list(FILTER earlier EXCLUDE REGEX "LINK_ONLY|^::@")
  target_link_libraries(moai_${name} PRIVATE ${earlier} ${module_PUBLIC} ${module_PRIVATE})
  target_sources(moai PRIVATE $<TARGET_OBJECTS:moai_${name}>)
  # The installed package has these as plain flags; see cmake/Install.cmake.
  set_property(GLOBAL APPEND PROPERTY TUFF_MODULE_LIBRARIES ${module_PUBLIC} ${module_PRIVATE})
  foreach(scope PUBLIC PRIVATE)
    list(TRANSFORM module_${scope} REPLACE "^.+$" "$<BUILD_INTERFACE:\\0>")
    target_link_libraries(moai ${scope} ${module_${scope}})
  endforeach()
endfunction()

include(${PROJECT_SOURCE_DIR}/cmake/WidestVectors.cmake)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
set(script ${PROJECT_SOURCE_DIR}/cmake/HeadersMark.cmake)
add_custom_command(OUTPUT ${generated}/public_headers.txt BYPRODUCTS ${generated}/platform/HeadersMark.h
  COMMAND ${CMAKE_COMMAND} -DVERSION=${PROJECT_VERSION} -DFOLDER=${generated} -P ${script}
  DEPENDS ${script} ${PROJECT_SOURCE_DIR}/cmake/PublicHeaders.cmake DEPFILE ${generated}/public_headers.d
  COMMENT "Taking the checksum of the public headers" VERBATIM)
add_custom_target(tuff_headers_mark DEPENDS ${generated}/public_headers.txt)

foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()

get_property(modules GLOBAL PROPERTY TUFF_MODULES)
list(JOIN modules "();\nModule " module_declarations)
list(JOIN modules ", " module_names)
configure_file(aku/Modules.h.in generated/aku/Modules.h @ONLY)
target_include_directories(moai INTERFACE $<BUILD_INTERFACE:${generated}>)
