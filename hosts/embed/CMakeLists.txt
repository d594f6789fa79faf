# Builds inside Tuff's tree, or on its own against an installed Tuff.
cmake_minimum_required(VERSION 3.24)
project(Embed LANGUAGES C)

if(NOT TARGET Tuff::aku)
  find_package(Tuff REQUIRED)
endif()
find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS OpenGL)

add_executable(embed main.c)
set_target_properties(embed PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
target_link_libraries(embed PRIVATE Tuff::aku glfw OpenGL::OpenGL)
