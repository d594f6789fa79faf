if(CMAKE_VERSION VERSION_LESS 3.24)
  set(Tuff_FOUND FALSE)
  set(Tuff_NOT_FOUND_MESSAGE "Tuff needs CMake 3.24 or later")
  return()
endif()

include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(glm)
include(${CMAKE_CURRENT_LIST_DIR}/Lua.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Plugins.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/TuffTargets.cmake)
# Tuff::tuff and Tuff::tuff-jit, if they were built.
include(${CMAKE_CURRENT_LIST_DIR}/TuffPlayers.cmake OPTIONAL)
