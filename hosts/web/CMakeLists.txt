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
list(JOIN exports , exports)

add_executable(web_engine Player.cpp)
set_target_properties(web_engine PROPERTIES OUTPUT_NAME tuff RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_library(web_imports INTERFACE)
tuff_link_js_libraries(web_imports .)
target_link_libraries(web_engine PRIVATE web_imports web_parts tuff_host_common)

# At -Os and -O3, Emscripten would drop or rename the exports that the parts use.
target_link_options(web_engine PRIVATE -O2 -Wno-version-check --no-entry -sAUTO_JS_LIBRARIES=0 -lGL
  -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sSTACK_SIZE=4MB -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=ccall,ENV,FS,GL,HEAP32,HEAPF32,stringToNewUTF8)

# `tuff pack` puts the game's description and start.js after this script, all in one block.
list(FILTER page_scripts EXCLUDE REGEX "/start\\.js$")
include(Licences.cmake)
add_custom_command(OUTPUT ${player}/tuff.js
  COMMAND ${CMAKE_COMMAND} -E make_directory ${player}
  COMMAND ${CMAKE_COMMAND} -E copy licences.txt tuff.wasm ${parts} ${CMAKE_CURRENT_SOURCE_DIR}/index.html
          ${CMAKE_CURRENT_SOURCE_DIR}/icon.svg ${CMAKE_CURRENT_SOURCE_DIR}/page/start.js ${player}
  COMMAND ${CMAKE_COMMAND} -E cat tuff.js ${page_scripts} > ${player}/tuff.js
  DEPENDS web_engine ${parts} ${page_scripts} page/start.js index.html icon.svg ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
add_custom_target(web_player ALL DEPENDS ${player}/tuff.js)
