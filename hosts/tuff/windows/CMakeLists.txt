# The engine and its host are one library, tuff.dll, which is in the player's folder. Launcher.c says why.
enable_language(RC)
set(player ${TUFF_PLAYERS_DIR}/windows)
target_sources(tuff_player PRIVATE OffscreenContext.cpp)

# aku.h is plain C for every compiler, so its functions are exported by a list.
file(GLOB headers ${PROJECT_SOURCE_DIR}/src/aku/include/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
set(exports)
foreach(header IN LISTS headers)
  file(STRINGS ${header} declarations REGEX "^[A-Za-z][^(]* AKU[A-Za-z0-9_]+\\([^*]")
  string(REGEX MATCHALL " AKU[A-Za-z0-9_]+\\(" names "${declarations}")
  list(APPEND exports ${names})
endforeach()
string(REPLACE "(;" "\n" exports "${exports};")
file(CONFIGURE OUTPUT aku.def CONTENT "EXPORTS\n@exports@" @ONLY)

add_library(tuff_engine SHARED Main.cpp ${CMAKE_CURRENT_BINARY_DIR}/aku.def)
set_target_properties(tuff_engine PROPERTIES PREFIX "" OUTPUT_NAME tuff RUNTIME_OUTPUT_DIRECTORY .)
target_include_directories(tuff_engine PRIVATE ..)
target_link_libraries(tuff_engine PRIVATE tuff_player)
tuff_host_plugins(tuff_engine)
target_link_libraries(tuff_plugin INTERFACE tuff_engine)

function(tuff_add_launcher name engine_folder lua_folder is_game)
  add_executable(${name} ${PROJECT_SOURCE_DIR}/src/platform/windows/Launcher.c ${ARGN})
  set_target_properties(${name} PROPERTIES ARCHIVE_OUTPUT_NAME ${name}-unused WIN32_EXECUTABLE ${is_game})
  string(REPLACE / "\\\\" folders "ENGINE_FOLDER=\"${engine_folder}\";LUA_FOLDER=\"${lua_folder}\"")
  target_compile_definitions(${name} PRIVATE ${folders} IS_GAME=${is_game})
  target_link_options(${name} PRIVATE -s -static)
endfunction()

configure_file(tuff.rc.in tuff.rc @ONLY)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/tuff.rc)
tuff_add_launcher(tuff players/windows/common players/windows/5.1 0 ${resources})
tuff_add_launcher(tuff-jit players/windows/common players/windows/luajit 0 ${resources})
# `tuff pack` gives it the game's name and resources.
tuff_add_launcher(game runtime runtime 1)
set_target_properties(game PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
file(CREATE_LINK ${TUFF_PLAYERS_DIR} ${PROJECT_BINARY_DIR}/players SYMBOLIC)

file(GLOB_RECURSE libraries ${TUFF_LIBRARIES_PREFIX}/*.dll)
add_custom_command(OUTPUT ${player}/game.exe
  COMMAND ${TUFF_PYTHON} -B ${PROJECT_SOURCE_DIR}/tools/players/windows.py ${player} ${TUFF_LIBRARIES_PREFIX}
          ${CMAKE_CXX_COMPILER} ${CMAKE_STRIP} $<TARGET_FILE:tuff_engine>
          $<TARGET_FILE:game> ${CMAKE_CURRENT_SOURCE_DIR}/game.manifest
  DEPENDS tuff_engine game game.manifest ${libraries} ${PROJECT_SOURCE_DIR}/tools/players/windows.py
  COMMENT "Making the player for Windows" VERBATIM)
add_custom_target(windows_player ALL DEPENDS ${player}/game.exe)
add_dependencies(tuff windows_player tuff-jit)

include(${PROJECT_SOURCE_DIR}/cmake/Sdk.cmake)
install(FILES $<TARGET_LINKER_FILE:tuff_engine> ${TUFF_LUA_LIBRARY} ${TUFF_LIBRARIES_PREFIX}/lib/libfmt.a
  DESTINATION lib ${in_sdk})
tuff_add_sdk(windows tuff_engine)
add_dependencies(tuff windows_sdk)
