# The web player: the folder that `tuff pack --web` copies and fills in.
set(player ${TUFF_PLAYERS_DIR}/web)
set(link_flags -Os -Wno-version-check)

# A part is a library that most games do not need, in a file that the page loads at its first use.
# `prefix` is a pattern for the start of its functions' names, and the rest are its pkg-config modules.
function(tuff_add_part name prefix)
  pkg_check_modules(PART_${name} REQUIRED ${ARGN})
  separate_arguments(flags UNIX_COMMAND ${CMAKE_CXX_FLAGS})
  add_custom_command(OUTPUT ${name}.functions
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DARCHIVE=$<TARGET_FILE:moai> -DPREFIX=${prefix}
            -DOUTPUT=${name}.functions -P ${CMAKE_CURRENT_SOURCE_DIR}/ListImports.cmake
    DEPENDS moai ListImports.cmake VERBATIM)
  # By their paths, as -lopenal would mean Emscripten's own OpenAL.
  set(archives ${PART_${name}_LINK_LIBRARIES})
  list(FILTER archives INCLUDE REGEX /)
  add_custom_command(OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/${name}.wasm
    COMMAND ${CMAKE_CXX_COMPILER} ${flags} ${link_flags} -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=@${name}.functions
            -Wl,-Bsymbolic ${archives} -o ${name}.wasm
    DEPENDS ${name}.functions ${archives} VERBATIM)
  set(parts ${parts} ${CMAKE_CURRENT_BINARY_DIR}/${name}.wasm PARENT_SCOPE)
  set(part_prefixes "${part_prefixes}'${name}.wasm': '${prefix}', " PARENT_SCOPE)
endfunction()

tuff_add_part(sound "alc?[A-Z]|ogg|ov_|vorbis_" openal vorbisfile)
tuff_add_part(formats sf_ sndfile)
tuff_add_part(jpeg jpeg_ libjpeg)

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

add_custom_target(web_parts DEPENDS ${parts})
add_executable(web_engine Player.cpp)
add_dependencies(web_engine web_parts)
set_target_properties(web_engine PROPERTIES
  OUTPUT_NAME tuff RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} LINK_DEPENDS "${parts}")
add_library(web_imports INTERFACE)
tuff_link_js_libraries(web_imports .)
target_link_libraries(web_engine PRIVATE web_imports tuff_host_common)

# The parts take the place of their libraries. They come after the C++ library, or the engine would
# expect them to supply the templates that both have.
get_target_property(libraries moai INTERFACE_LINK_LIBRARIES)
list(FILTER libraries EXCLUDE REGEX "JPEG|OPENAL|SOUND_CODECS")
set_target_properties(moai PROPERTIES INTERFACE_LINK_LIBRARIES "${libraries};-lc++;${parts}")
target_link_options(web_engine PRIVATE ${link_flags} --no-entry -sMAIN_MODULE=2 -sAUTOLOAD_DYLIBS=0
  -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sSTACK_SIZE=4MB -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=ccall,ENV,FS,GL,HEAP32,HEAPF32,loadDynamicLibrary,stringToNewUTF8)

# `tuff pack` puts the game's description and start.js after this script, all in one block.
file(CONFIGURE OUTPUT parts.js CONTENT "const PART_PREFIXES = { @part_prefixes@};\n" @ONLY)
list(FILTER page_scripts EXCLUDE REGEX "/start\\.js$")
include(Licences.cmake)
add_custom_command(OUTPUT ${player}/tuff.js
  COMMAND ${CMAKE_COMMAND} -E make_directory ${player}
  COMMAND ${CMAKE_COMMAND} -E copy licences.txt tuff.wasm ${parts} ${CMAKE_CURRENT_SOURCE_DIR}/index.html
          ${CMAKE_CURRENT_SOURCE_DIR}/icon.svg ${CMAKE_CURRENT_SOURCE_DIR}/page/start.js ${player}
  COMMAND ${CMAKE_COMMAND} -E cat tuff.js parts.js ${page_scripts} > ${player}/tuff.js
  DEPENDS web_engine ${page_scripts} page/start.js index.html icon.svg ${CMAKE_CURRENT_BINARY_DIR}/licences.txt)
add_custom_target(web_player ALL DEPENDS ${player}/tuff.js)
