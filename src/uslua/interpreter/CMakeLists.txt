# Links this folder into the system's static Lua 5.1, in front of its own routines. With
# any other Lua, or if the probe fails, the target is empty and the interpreter is used as it is.
add_library(tuff_lua_shortcuts INTERFACE)

set(sources Decoder.cpp Loop.cpp Shortcuts.cpp)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
add_library(tuff_lua_shortcut_code OBJECT EXCLUDE_FROM_ALL ${sources} Finalizers.cpp)
# GCC would merge the handlers' jumps back into one, and keep the frame's base on the stack.
target_compile_options(tuff_lua_shortcut_code PRIVATE
  "$<$<CXX_COMPILER_ID:GNU>:SHELL:-fno-crossjumping -fno-gcse -fira-region=one>")
add_library(tuff_lua_probe OBJECT EXCLUDE_FROM_ALL Probe.cpp) # For the linter.
target_include_directories(tuff_lua_shortcut_code PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(tuff_lua_shortcut_code PRIVATE Tuff::lua_headers)
target_link_libraries(tuff_lua_probe PRIVATE Tuff::lua_headers)

if(NOT TUFF_LUA_SHORTCUTS OR NOT TUFF_LUA_LIBRARY MATCHES "\\.a$" OR CMAKE_CROSSCOMPILING)
  return()
endif()
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${TUFF_LUA_LIBRARY})

# Two copies of Lua's loop: in one the routines give way to ours, and in the other they have new
# names and all else is private.
foreach(routine luaV_gettable luaV_settable luaV_lessthan)
  list(APPEND edits_loop --weaken-symbol=${routine})
  list(APPEND edits_general --redefine-sym=${routine}=general_${routine} --keep-global-symbol=general_${routine})
endforeach()
list(APPEND edits_loop --redefine-sym=luaV_execute=general_luaV_execute)
set(here ${CMAKE_CURRENT_BINARY_DIR})
execute_process(COMMAND ${CMAKE_AR} x ${TUFF_LUA_LIBRARY} lvm.o lfunc.o lgc.o WORKING_DIRECTORY ${here} ERROR_QUIET)
foreach(copy loop general)
  execute_process(COMMAND ${CMAKE_OBJCOPY} ${edits_${copy}} lvm.o ${copy}.o WORKING_DIRECTORY ${here} ERROR_QUIET)
endforeach()
execute_process(
  COMMAND ${CMAKE_OBJCOPY} --weaken-symbol=luaF_newproto --weaken-symbol=luaF_freeproto lfunc.o functions.o
  WORKING_DIRECTORY ${here} ERROR_QUIET)
set(copies ${here}/loop.o ${here}/general.o ${here}/functions.o)

try_run(TUFF_LUA_PROBE_STATUS TUFF_LUA_PROBE_LINKS ${here}/probe
  SOURCES ${CMAKE_CURRENT_SOURCE_DIR}/Probe.cpp ${sources}
  CMAKE_FLAGS -DINCLUDE_DIRECTORIES=${PROJECT_SOURCE_DIR}/src
  LINK_LIBRARIES ${copies} Tuff::lua
  ARGS ${CMAKE_CURRENT_SOURCE_DIR}/probe.lua)
if(NOT TUFF_LUA_PROBE_LINKS OR NOT TUFF_LUA_PROBE_STATUS STREQUAL 0)
  message(STATUS "This Lua does not take the shortcuts; scripts will run a little slower")
  return()
endif()

execute_process(COMMAND ${CMAKE_OBJCOPY} --redefine-sym=luaD_call=collector_luaD_call lgc.o collector.o
  WORKING_DIRECTORY ${here} COMMAND_ERROR_IS_FATAL ANY)
add_dependencies(tuff_lua_shortcuts tuff_lua_shortcut_code)
target_sources(tuff_lua_shortcuts INTERFACE $<TARGET_OBJECTS:tuff_lua_shortcut_code> ${copies} ${here}/collector.o)
