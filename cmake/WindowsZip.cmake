# `cpack` makes the zip for game makers. It runs from wherever it is unpacked.
install(TARGETS tuff tuff-jit RUNTIME DESTINATION .)
install(DIRECTORY ${TUFF_PLAYERS_DIR}/ DESTINATION players)
install(DIRECTORY docs samples DESTINATION .)
install(FILES README.md CHANGELOG.md DESTINATION .)

# What MinGW needs to build a plug-in or a native module.
set(libraries ${TUFF_LIBRARIES_PREFIX})
install(CODE "set(header_dir include)" SCRIPT cmake/PublicHeaders.cmake)
install(DIRECTORY src/aku/include/ ${PROJECT_BINARY_DIR}/src/aku/include/ ${libraries}/include/fmt ${libraries}/include/glm
  DESTINATION include)
file(GLOB lua_headers ${libraries}/include/lua* ${libraries}/include/lauxlib.h)
install(FILES ${lua_headers} DESTINATION include)
install(FILES $<TARGET_LINKER_FILE:tuff_engine> ${TUFF_LUA_LIBRARY} ${libraries}/lib/libfmt.a DESTINATION lib)
install(FILES cmake/TuffConfigForWindows.cmake DESTINATION cmake RENAME TuffConfig.cmake)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME tuff-${PROJECT_VERSION}-windows)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
include(CPack)
