# Builds the native code that a game's tuff.json names, into native/SYSTEM in the game's folder. That
# is the CMake project's, unless TUFF_GAME_DIR is set. The global property TUFF_SDKS is the folder
# of the packages for Windows and the web.

function(tuff_find_native_folder variable)
  if(NOT TUFF_GAME_DIR)
    set(TUFF_GAME_DIR ${PROJECT_SOURCE_DIR})
  endif()
  string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
  string(REPLACE emscripten web system ${system})
  set(${variable} ${TUFF_GAME_DIR}/native/${system} PARENT_SCOPE)
endfunction()

# `kind` is plugin or module, and `file` is the library's path without its ending.
function(tuff_add_native_library kind name file)
  if(EMSCRIPTEN)
    add_library(${name} OBJECT ${ARGN})
    set_property(GLOBAL APPEND PROPERTY TUFF_LINKED_CODE ${kind}:${name})
  else()
    add_library(${name} MODULE ${ARGN})
    set_target_properties(${name} PROPERTIES PREFIX "" BUILD_RPATH $ORIGIN)
    tuff_find_native_folder(folder)
    set(result ${folder}/${file}${CMAKE_SHARED_MODULE_SUFFIX})
    cmake_path(GET result PARENT_PATH folder)
    # It arrives by a rename, so that a running game never sees half of it.
    add_custom_command(OUTPUT ${result}
      COMMAND ${CMAKE_COMMAND} -E make_directory ${folder}
      COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:${name}> ${folder}/.${name}
      COMMAND ${CMAKE_COMMAND} -E rename ${folder}/.${name} ${result}
      DEPENDS ${name} COMMENT "Copying ${name} into the game" VERBATIM)
    add_custom_target(${name}_in_game ALL DEPENDS ${result})
  endif()
  # Fused multiply-adds would make a simulation's results depend on the processor.
  target_compile_options(${name} PRIVATE $<$<CONFIG:>:-O2> -ffp-contract=off)
endfunction()

# tuff_add_plugin(NAME SOURCE...) builds an item of "plugins" as the target NAME.
function(tuff_add_plugin name)
  tuff_add_native_library(plugin ${name} ${name} ${ARGN})
  target_link_libraries(${name} PRIVATE Tuff::plugin)
  if(EMSCRIPTEN) # Several share one executable there.
    string(MAKE_C_IDENTIFIER _${name} ending)
    target_compile_definitions(${name} PRIVATE
      TuffStartPlugin=TuffStartPlugin${ending} TuffGetPluginVersion=TuffGetPluginVersion${ending})
  endif()
endfunction()

# tuff_add_lua_module(NAME SOURCE...) builds an item of "nativeModules" as the target NAME.
function(tuff_add_lua_module name)
  string(REPLACE . / file ${name})
  tuff_add_native_library(module ${name} ${file} ${ARGN})
  target_link_libraries(${name} PRIVATE Tuff::lua_headers)
endfunction()

# Adds the target `system`, which builds this project again with that system's compiler.
function(tuff_add_other_build system)
  get_property(sdks GLOBAL PROPERTY TUFF_SDKS)
  set(sdk ${sdks}/${system})
  set(folder ${CMAKE_BINARY_DIR}/for-${system})
  add_custom_target(${system}
    COMMAND ${CMAKE_COMMAND} -DSYSTEM=${system} -DSDK=${sdk} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMAND ${CMAKE_COMMAND} -S ${CMAKE_SOURCE_DIR} -B ${folder} -G ${CMAKE_GENERATOR} --no-warn-unused-cli
            --toolchain ${sdk}/toolchain.cmake -DTuff_DIR=${sdk} -DCMAKE_BUILD_TYPE=Release
    COMMAND ${CMAKE_COMMAND} --build ${folder} --config Release
    USES_TERMINAL VERBATIM)
endfunction()

# Adds the target `windows`, unless this build is for Windows already.
function(tuff_add_windows_build)
  if(NOT WIN32 AND NOT EMSCRIPTEN)
    tuff_add_other_build(windows)
  endif()
endfunction()

# Links the plug-ins and modules that have been added into the game's own web player. In a build
# for another system it adds the target `web`, which does that.
function(tuff_add_web_player)
  if(EMSCRIPTEN)
    tuff_find_native_folder(folder)
    get_property(code GLOBAL PROPERTY TUFF_LINKED_CODE)
    tuff_add_player_from_sdk(${folder} ${code})
  else()
    tuff_add_other_build(web)
  endif()
endfunction()

# As a script, this file checks that an SDK is there.
if(CMAKE_SCRIPT_MODE_FILE AND NOT EXISTS ${SDK}/TuffConfig.cmake)
  message(FATAL_ERROR "This Tuff was made without ${SDK}. In its source, run ./dev build --target ${SYSTEM}")
endif()
