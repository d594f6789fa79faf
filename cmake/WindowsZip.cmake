# `cpack` makes the zip for game makers. It runs from wherever it is unpacked.
install(TARGETS tuff tuff-jit RUNTIME DESTINATION .)
install(DIRECTORY ${TUFF_PLAYERS_DIR}/ DESTINATION players)
install(DIRECTORY docs samples DESTINATION .)
install(FILES README.md CHANGELOG.md DESTINATION .)

# CMake looks here for the package of a folder that is on the PATH.
file(CONFIGURE OUTPUT package/TuffConfig.cmake @ONLY
  CONTENT "include(\${CMAKE_CURRENT_LIST_DIR}/../players/sdk/windows/TuffConfig.cmake)\n")
install(FILES ${PROJECT_BINARY_DIR}/package/TuffConfig.cmake ${TUFF_PLAYERS_DIR}/sdk/windows/TuffConfigVersion.cmake
  DESTINATION cmake)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME tuff-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
include(CPack)
