find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)
find_package(PNG REQUIRED)

add_library(tuff_player OBJECT
  HeadlessDisplay.cpp
  InputDevice.cpp
  InputScript.cpp
  Interrupt.cpp
  KeyCodes.cpp
  Options.cpp
  Player.cpp
  Screenshot.cpp
  WindowDisplay.cpp
  main.cpp)
target_link_libraries(tuff_player PUBLIC Tuff::aku PRIVATE CLI11::CLI11 fmt::fmt glfw OpenGL::EGL PNG::PNG)
target_compile_definitions(tuff_player PRIVATE EGL_NO_X11 GLFW_INCLUDE_NONE)
# The parser runs once, and takes three times as long to compile with optimisation.
set_source_files_properties(Options.cpp PROPERTIES COMPILE_OPTIONS -O0)

function(tuff_add_player name)
  add_executable(${name})
  add_executable(Tuff::${name} ALIAS ${name})
  target_link_libraries(${name} PRIVATE tuff_player)
  tuff_host_plugins(${name})
endfunction()

tuff_add_player(tuff)
target_link_libraries(tuff PRIVATE tuff_lua_shortcuts)
if(TUFF_WITH_LUAJIT AND TARGET Tuff::luajit)
  tuff_add_player(tuff-jit)
  set_target_properties(tuff-jit PROPERTIES TUFF_USE_LUAJIT ON)
endif()
