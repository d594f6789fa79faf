# The web player: the folder that `tuff pack --web` copies and fills in.
set(player ${TUFF_PLAYERS_DIR}/web)

add_subdirectory(parts)

# These seldom run during a frame, so their size counts for more than their speed.
foreach(folder audio content data files http input profiler project resources shortcuts sim widgets)
  if(TARGET moai_${folder})
    target_compile_options(moai_${folder} PRIVATE -Oz)
  endif()
endforeach()
target_compile_options(aku PRIVATE -Oz)

# The page's scripts may call any function of Player.cpp, and these of aku.h.
file(GLOB page_scripts CONFIGURE_DEPENDS page/*.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_scripts})
# These are for pages that drive the engine themselves, as the tests do.
set(exports _AKUUseVirtualClock _AKUSetWorkingDirectory _AKUOpenGameOfScript _AKUSetArgv _AKUGetErrorCount
  _AKUFinalizeSim _AKUEnqueueKeyboardEventAt _malloc _fflush)
foreach(script IN LISTS page_scripts)
  file(READ ${script} text)
  string(REGEX MATCHALL "[_'](AKU|Player)[A-Za-z]+[(']" names "${text}")
  list(TRANSFORM names REPLACE "^.([A-Za-z]+).$" "_\\1")
  list(APPEND exports ${names})
endforeach()
list(REMOVE_DUPLICATES exports)
list(SORT exports)
list(JOIN exports "\n" exports)
file(CONFIGURE OUTPUT exports.txt CONTENT "@exports@\n" @ONLY)

list(FILTER page_scripts EXCLUDE REGEX "/start\\.js$")
set(page "")
foreach(script IN LISTS page_scripts)
  file(READ ${script} text)
  string(APPEND page "${text}")
endforeach()
file(CONFIGURE OUTPUT page.js CONTENT "@page@" @ONLY)

add_library(web_host STATIC Player.cpp)
tuff_link_js_libraries(web_host .)
target_link_libraries(web_host PUBLIC tuff_host_common)

include(Licences.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/sdk/web/WebPlayer.cmake)
set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(built ${CMAKE_CURRENT_BINARY_DIR})
tuff_link_web_player(${player} EXPORTS ${built}/exports.txt PAGE ${built}/page.js
  FILES ${built}/licences.txt ${parts} ${here}/index.html ${here}/icon.svg ${here}/page/start.js)
target_link_libraries(web_engine PRIVATE web_host web_parts)

# With the SDK, a game links a player of its own from the same pieces.
include(${PROJECT_SOURCE_DIR}/cmake/LinkFlags.cmake)
include(${PROJECT_SOURCE_DIR}/cmake/Sdk.cmake)
get_property(libraries GLOBAL PROPERTY TUFF_MODULE_LIBRARIES)
list(FILTER libraries EXCLUDE REGEX ${libraries_of_parts})
tuff_resolve_libraries(unused archives ${libraries} fmt::fmt Tuff::lua)
list(REMOVE_DUPLICATES archives)
get_property(js_libraries GLOBAL PROPERTY TUFF_JS_LIBRARIES)
install(TARGETS web_host tuff_host_common aku moai uslua platform ARCHIVE DESTINATION lib ${in_sdk})
foreach(archive IN LISTS archives)
  file(REAL_PATH ${archive} archive)
  install(FILES ${archive} DESTINATION lib ${in_sdk})
endforeach()
install(FILES ${js_libraries} ${built}/parts/parts.js DESTINATION lib ${in_sdk})
install(FILES ${built}/exports.txt ${built}/page.js ${built}/parts/parts.exports
  ${PROJECT_SOURCE_DIR}/tools/cross/find_emscripten.py DESTINATION . ${in_sdk})
tuff_add_sdk(web web_player)
