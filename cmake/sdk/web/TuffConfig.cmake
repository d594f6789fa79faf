# The package for a game's own web player.
if(TARGET Tuff::plugin)
  return()
endif()

add_library(Tuff::lua_headers INTERFACE IMPORTED GLOBAL)
target_include_directories(Tuff::lua_headers INTERFACE ${CMAKE_CURRENT_LIST_DIR}/include)

add_library(Tuff::plugin INTERFACE IMPORTED GLOBAL)
target_compile_features(Tuff::plugin INTERFACE cxx_std_20)
target_compile_definitions(Tuff::plugin INTERFACE TUFF_LINKS_ENGINE TUFF_WITHOUT_DOCS)
target_link_libraries(Tuff::plugin INTERFACE Tuff::lua_headers)

include(${CMAKE_CURRENT_LIST_DIR}/GameCode.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/WebPlayer.cmake)

# The engine's script and WebAssembly are made anew, and the rest is the usual player's.
function(tuff_add_player_from_sdk folder)
  set(sdk ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  file(GLOB archives ${sdk}/lib/*.a)
  file(GLOB js_libraries ${sdk}/lib/*.js)
  file(GLOB others ${sdk}/../../web/*)
  list(FILTER others EXCLUDE REGEX "/tuff\\.(js|wasm)$")

  file(STRINGS ${sdk}/include/platform/HeadersMark.h mark REGEX TUFF_HEADERS_MARK)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sdk}/include/platform/HeadersMark.h)
  string(REGEX REPLACE ".*\"(.*)\"" "\\1" mark "${mark}")
  list(JOIN ARGN " " code)
  file(CONFIGURE OUTPUT linked.txt CONTENT "${mark}\n ${code} \n")

  tuff_link_web_player(${folder} CODE ${ARGN} EXPORTS ${sdk}/exports.txt PAGE ${sdk}/page.js
    FILES ${others} ${CMAKE_CURRENT_BINARY_DIR}/linked.txt)
  set_property(TARGET web_engine APPEND PROPERTY LINK_DEPENDS ${js_libraries} ${sdk}/parts.exports)
  list(TRANSFORM js_libraries PREPEND --js-library=)
  target_link_options(web_engine PRIVATE ${js_libraries} -Wl,@${sdk}/parts.exports)
  target_link_libraries(web_engine PRIVATE ${archives} Tuff::lua_headers)
endfunction()
