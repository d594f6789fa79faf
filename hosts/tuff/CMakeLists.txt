find_package(CLI11 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(OpenGL REQUIRED COMPONENTS EGL)
find_package(pugixml REQUIRED)

# A system's folder has what its standalone games need; see Runtime.h.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${system}/*.cpp)
list(FILTER sources EXCLUDE REGEX "/OwnLua\\.cpp$")
add_library(tuff_player OBJECT ${sources})
tuff_embed(tuff_player template template)
target_link_libraries(tuff_player PUBLIC tuff_host_common platform
  PRIVATE CLI11::CLI11 FastFloat::fast_float fmt::fmt glfw OpenGL::EGL pugixml::pugixml)
target_include_directories(tuff_player PRIVATE .)
include(GNUInstallDirs)
file(RELATIVE_PATH players ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tuff/players)
target_compile_definitions(tuff_player PRIVATE TUFF_INSTALLED_PLAYERS="${players}")
target_compile_definitions(tuff_player PRIVATE EGL_NO_X11 GLFW_INCLUDE_NONE)
# The parser runs once, and takes three times as long to compile with optimisation.
set_source_files_properties(Commands.cpp Options.cpp PROPERTIES COMPILE_OPTIONS -O0)

function(tuff_add_player name lua)
  add_executable(${name} OwnLua.cpp)
  target_compile_definitions(${name} PRIVATE TUFF_OWN_LUA="${lua}")
  add_executable(Tuff::${name} ALIAS ${name})
  target_link_libraries(${name} PRIVATE tuff_player)
  tuff_host_plugins(${name})
endfunction()

tuff_add_player(tuff 5.1)
if(TUFF_WITH_LUAJIT AND TARGET Tuff::luajit)
  tuff_add_player(tuff-jit luajit)
  set_target_properties(tuff-jit PROPERTIES TUFF_USE_LUAJIT ON)
  add_dependencies(tuff tuff-jit) # tuff hands games over to tuff-jit, which must not be missing or stale.
endif()

set(stubs ${PROJECT_BINARY_DIR}/stubs)
add_custom_command(OUTPUT ${stubs}/MOAISim.lua
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${stubs}
  COMMAND tuff --stubs ${stubs}
  DEPENDS tuff COMMENT "Writing the editor stubs")
add_custom_target(tuff_stubs ALL DEPENDS ${stubs}/MOAISim.lua)
