# Links a web player, Tuff's own or a game's, as the target web_engine, and puts it into `folder`.
# The caller gives that target the engine's libraries.
#
#   CODE     the targets to link in, each as plugin:NAME or module:NAME
#   EXPORTS  a file that lists the functions that the page calls
#   PAGE     the page's scripts, in one file
#   FILES    what else the folder needs
function(tuff_link_web_player folder)
  cmake_parse_arguments(PARSE_ARGV 1 player "" "EXPORTS;PAGE" "CODE;FILES")
  set(declarations "")
  set(calls "")
  set(targets)
  foreach(item IN LISTS player_CODE)
    string(REGEX REPLACE "^[a-z]+:" "" name ${item})
    list(APPEND targets ${name})
    if(item MATCHES ^plugin:)
      string(MAKE_C_IDENTIFIER TuffStartPlugin_${name} entry)
      string(APPEND declarations "void ${entry}();\n")
      string(APPEND calls "  AKULinkPlugin(\"${name}\", ${entry});\n")
    else()
      string(REGEX MATCH "^([^-]*-)?(.*)" unused ${name})
      string(MAKE_C_IDENTIFIER luaopen_${CMAKE_MATCH_2} entry)
      string(APPEND declarations "int ${entry}(lua_State*);\n")
      string(APPEND calls "  AKULinkLuaModule(\"${name}\", ${entry});\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT LinkedCode.cpp
    CONTENT "#include <aku.h>\nextern \"C\" {\n${declarations}void PlayerLinkCode() {\n${calls}}\n}\n")

  add_executable(web_engine ${CMAKE_CURRENT_BINARY_DIR}/LinkedCode.cpp)
  set_target_properties(web_engine PROPERTIES
    OUTPUT_NAME tuff RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} LINK_DEPENDS ${player_EXPORTS})
  target_link_libraries(web_engine PRIVATE ${targets})
  # At -Os and -O3, Emscripten would drop or rename the exports that the parts use.
  target_link_options(web_engine PRIVATE -O2 -Wno-version-check --no-entry -sAUTO_JS_LIBRARIES=0 -lGL
    -sMODULARIZE -sEXPORT_NAME=createEngine -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
    -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sINITIAL_MEMORY=32MB -sSTACK_SIZE=4MB
    -sEXPORTED_FUNCTIONS=@${player_EXPORTS} -sEXPORTED_RUNTIME_METHODS=ccall,ENV,FS,GL,HEAP32,HEAPF32,stringToNewUTF8)

  # `tuff pack` puts the game's description and start.js after this script, all in one block.
  add_custom_command(OUTPUT ${folder}/tuff.js
    COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
    COMMAND ${CMAKE_COMMAND} -E copy tuff.wasm ${player_FILES} ${folder}
    COMMAND ${CMAKE_COMMAND} -E cat tuff.js ${player_PAGE} > ${folder}/tuff.js
    DEPENDS web_engine ${player_FILES} ${player_PAGE})
  add_custom_target(web_player ALL DEPENDS ${folder}/tuff.js)
endfunction()
