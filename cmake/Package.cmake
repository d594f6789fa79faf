# `cpack` makes a tarball of everything and, on Debian and its kin, the packages tuff and libtuff-dev.
set(CPACK_PACKAGE_NAME tuff)
set(CPACK_PACKAGE_VENDOR "The Tuff project")
set(CPACK_PACKAGE_CONTACT "The Tuff project" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_FILE_NAME tuff-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version)
  list(APPEND CPACK_GENERATOR DEB)
endif()

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_ENABLE_COMPONENT_DEPENDS ON)

set(CPACK_DEBIAN_PLAYER_PACKAGE_NAME tuff)
set(CPACK_DEBIAN_PLAYER_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PLAYER_DESCRIPTION "The player, the manual, samples and type stubs for editors.")
set(CPACK_DEBIAN_PLAYER_PACKAGE_SHLIBDEPS ON)
# These are opened at run time, so the executable does not show them.
set(CPACK_DEBIAN_PLAYER_PACKAGE_DEPENDS "libcurl4, libgl1")

set(CPACK_DEBIAN_DEV_PACKAGE_NAME libtuff-dev)
set(CPACK_DEBIAN_DEV_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_DEV_DESCRIPTION "Static libraries and headers, for hosts and plug-ins.")
set(CPACK_COMPONENT_DEV_DEPENDS player)

# What a user of the libraries needs; DebianDepends.cmake finds the packages when cpack runs.
find_path(TUFF_GLM_INCLUDE_DIR glm/glm.hpp)
tuff_resolve_libraries(unused public_files fmt::fmt Tuff::lua)
set(CPACK_TUFF_NEEDED_FILES ${link_files} ${public_files} ${TUFF_GLM_INCLUDE_DIR}/glm/glm.hpp)
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/cmake/DebianDepends.cmake)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
