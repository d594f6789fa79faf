find_package(OpenGL REQUIRED COMPONENTS EGL)
target_sources(tuff_player PRIVATE OffscreenContext.cpp)
target_compile_definitions(tuff_player PRIVATE EGL_NO_X11)
# The target OpenGL::EGL would bring libOpenGL, which the engine never calls and some machines lack.
target_link_libraries(tuff_player PRIVATE ${OPENGL_egl_LIBRARY})

# The shared libtomcrypt and its big-number libraries would add 0.8 MB to each game's zip, for a few digests.
find_library(TUFF_TOMCRYPT_ARCHIVE libtomcrypt.a)
if(TUFF_TOMCRYPT_ARCHIVE AND PROJECT_IS_TOP_LEVEL)
  set_target_properties(PkgConfig::TOMCRYPT PROPERTIES
    INTERFACE_LINK_LIBRARIES ${TUFF_TOMCRYPT_ARCHIVE}
    INTERFACE_LINK_OPTIONS LINKER:--exclude-libs=libtomcrypt.a)
endif()

function(tuff_add_player name lua)
  add_executable(${name} Main.cpp)
  target_compile_definitions(${name} PRIVATE TUFF_OWN_LUA="${lua}")
  target_include_directories(${name} PRIVATE ..)
  add_executable(Tuff::${name} ALIAS ${name})
  target_link_libraries(${name} PRIVATE tuff_player)
  tuff_host_plugins(${name})
  target_link_options(${name} PRIVATE LINKER:--gc-sections)
  set(executables ${executables} ${lua}=$<TARGET_FILE:${name}> PARENT_SCOPE)
endfunction()

tuff_add_player(tuff 5.1)
if(TUFF_WITH_LUAJIT AND TARGET Tuff::luajit)
  tuff_add_player(tuff-jit luajit)
  set_target_properties(tuff-jit PROPERTIES TUFF_USE_LUAJIT ON)
  add_dependencies(tuff tuff-jit) # tuff hands games over to tuff-jit, which must not be missing or stale.
endif()

# These two run the executable.
if(CMAKE_CROSSCOMPILING)
  return()
endif()

set(stubs ${PROJECT_BINARY_DIR}/stubs)
add_custom_command(OUTPUT ${stubs}/MOAISim.lua
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${stubs}
  COMMAND tuff --stubs ${stubs}
  DEPENDS tuff COMMENT "Writing the editor stubs")
add_custom_target(tuff_stubs ALL DEPENDS ${stubs}/MOAISim.lua)

find_program(TUFF_PYTHON python3 HINTS /usr/bin REQUIRED)
set(player ${TUFF_PLAYERS_DIR}/linux)
set(script ${PROJECT_SOURCE_DIR}/tools/players/linux.py)
add_custom_command(OUTPUT ${player}/game.sh
  COMMAND ${TUFF_PYTHON} -B ${script} ${player} ${CMAKE_CURRENT_SOURCE_DIR}/game.sh ${executables}
  DEPENDS tuff $<TARGET_NAME_IF_EXISTS:tuff-jit> game.sh ${script} COMMENT "Making the player for Linux" VERBATIM)
add_custom_target(linux_player ALL DEPENDS ${player}/game.sh)
