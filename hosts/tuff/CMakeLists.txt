find_package(CLI11 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(glfw3 3.3 REQUIRED)
find_package(pugixml REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(tuff_player OBJECT ${sources})
# The executable exports the engine to plug-ins, and nothing of the host.
set_target_properties(tuff_player PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
tuff_embed(tuff_player templates templates)
target_link_libraries(tuff_player PUBLIC tuff_host_common platform
  PRIVATE CLI11::CLI11 FastFloat::fast_float fmt::fmt glfw pugixml::pugixml)
target_include_directories(tuff_player PRIVATE .)
include(GNUInstallDirs)
file(RELATIVE_PATH players ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tuff/players)
# A system's folder has its executables, and makes its player.
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
target_compile_definitions(tuff_player PRIVATE
  GLFW_INCLUDE_NONE TUFF_INSTALLED_PLAYERS="${players}" TUFF_OWN_TARGET="${system}")

add_subdirectory(${system})
