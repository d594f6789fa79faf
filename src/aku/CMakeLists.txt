file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# A part that is switched off is replaced by a file of without/, whose functions report that.
if(NOT TUFF_WITH_PLUGINS)
  list(TRANSFORM sources REPLACE "AkuLibraries\\.cpp$" without/Plugins.cpp)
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
add_library(tuff_plugin INTERFACE)
add_library(Tuff::plugin ALIAS tuff_plugin)
set_target_properties(tuff_plugin PROPERTIES EXPORT_NAME plugin)
target_compile_features(tuff_plugin INTERFACE cxx_std_20)
target_include_directories(tuff_plugin INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
  $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/src/generated>)
# GCC's unique symbols would make a plug-in that --dev loads again share the old copy's statics.
target_compile_options(tuff_plugin INTERFACE $<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fno-gnu-unique>)
add_dependencies(tuff_plugin tuff_headers_mark)
target_link_libraries(tuff_plugin INTERFACE fmt::fmt glm::glm Tuff::lua_headers)
