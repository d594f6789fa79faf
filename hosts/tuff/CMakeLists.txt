find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)
find_package(PNG REQUIRED)

add_executable(tuff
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
target_link_libraries(tuff PRIVATE Tuff::aku Tuff::lua CLI11::CLI11 fmt::fmt glfw OpenGL::EGL PNG::PNG)
target_compile_definitions(tuff PRIVATE EGL_NO_X11 GLFW_INCLUDE_NONE)
# Native Lua modules find the interpreter in the executable.
target_link_options(tuff PRIVATE LINKER:--dynamic-list=${CMAKE_CURRENT_SOURCE_DIR}/exports.list)
# The parser runs once, and takes three times as long to compile with optimisation.
set_source_files_properties(Options.cpp PROPERTIES COMPILE_OPTIONS -O0)
