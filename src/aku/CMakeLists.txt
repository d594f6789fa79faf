file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# A part that is switched off is replaced by a file of without/, whose functions report that.
if(NOT TUFF_WITH_PLUGINS)
  list(TRANSFORM sources REPLACE "AkuPlugins\\.cpp$" without/Plugins.cpp)
endif()
if(NOT TUFF_WITH_TOOLS)
  list(APPEND sources without/Tools.cpp)
endif()
add_library(aku STATIC ${sources})
add_library(Tuff::aku ALIAS aku)
# Hosts see aku.h and nothing else of the engine.
target_include_directories(aku PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_definitions(aku PRIVATE TUFF_VERSION="${PROJECT_VERSION}")
target_link_libraries(aku PUBLIC Tuff::lua_headers PRIVATE moai)

# A plug-in gets the engine's headers and links none of it: the executable that loads it has the code.
configure_file(aku_plugin.h.in include/aku_plugin.h @ONLY)
add_library(tuff_plugin INTERFACE)
add_library(Tuff::plugin ALIAS tuff_plugin)
set_target_properties(tuff_plugin PROPERTIES EXPORT_NAME plugin)
target_compile_features(tuff_plugin INTERFACE cxx_std_20)
target_include_directories(tuff_plugin INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_BINARY_DIR}/include>)
target_link_libraries(tuff_plugin INTERFACE fmt::fmt glm::glm Tuff::lua_headers)
