# A build for Windows or the web puts what a game's native code needs for that system beside the
# players, in sdk/SYSTEM. It is a CMake package, with a toolchain file.
include(CMakePackageConfigHelpers)
set(CMAKE_INSTALL_MESSAGE NEVER)
set(in_sdk COMPONENT sdk EXCLUDE_FROM_ALL)

# The caller installs the libraries with ${in_sdk}, and names the targets that make them.
function(tuff_add_sdk system)
  set(prefix ${TUFF_LIBRARIES_PREFIX})
  tuff_install_headers(include ${in_sdk})
  file(GLOB lua_headers ${prefix}/include/lua* ${prefix}/include/lauxlib.h)
  install(FILES ${lua_headers} DESTINATION include ${in_sdk})
  install(DIRECTORY ${prefix}/include/fmt ${prefix}/include/glm DESTINATION include ${in_sdk})
  write_basic_package_version_file(TuffConfigVersion.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/TuffConfigVersion.cmake ${PROJECT_SOURCE_DIR}/cmake/GameCode.cmake
    DESTINATION . ${in_sdk})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/cmake/sdk/${system}/ DESTINATION . ${in_sdk})
  add_custom_target(${system}_sdk ALL
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component sdk --prefix ${TUFF_PLAYERS_DIR}/sdk/${system}
    COMMENT "Making the SDK for ${system}" VERBATIM)
  add_dependencies(${system}_sdk tuff_headers_mark ${ARGN})
endfunction()
