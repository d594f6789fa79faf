include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
include(cmake/LinkFlags.cmake)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Tuff)
set(header_dir ${CMAKE_INSTALL_INCLUDEDIR}/tuff)
set(generated ${PROJECT_BINARY_DIR}/package)

# A host in C is linked as C, so the C++ library is named too.
set(cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM cxx_libraries ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
get_property(module_libraries GLOBAL PROPERTY TUFF_MODULE_LIBRARIES)
tuff_resolve_libraries(link_flags link_files ${module_libraries} ${cxx_libraries} ${CMAKE_DL_LIBS})
foreach(flag IN LISTS link_flags)
  set_property(TARGET moai APPEND PROPERTY INTERFACE_LINK_LIBRARIES $<INSTALL_INTERFACE:${flag}>)
endforeach()

foreach(library platform uslua moai aku)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME tuff-${library})
endforeach()
install(TARGETS platform uslua moai aku tuff_plugin EXPORT TuffTargets
  ARCHIVE COMPONENT dev
  INCLUDES DESTINATION ${header_dir})
tuff_install_headers(${header_dir} COMPONENT dev)
if(TUFF_WITH_TOOLS)
  install(FILES src/aku/include/aku_dev.h src/aku/include/aku_tools.h DESTINATION ${header_dir} COMPONENT dev)
endif()

write_basic_package_version_file(${generated}/TuffConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(EXPORT TuffTargets NAMESPACE Tuff:: DESTINATION ${package_dir} COMPONENT dev)
file(RELATIVE_PATH sdks ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/Tuff ${CMAKE_INSTALL_FULL_DATADIR}/tuff/players/sdk)
configure_file(cmake/TuffConfig.cmake.in ${generated}/TuffConfig.cmake @ONLY)
set(package_files cmake/GameCode.cmake cmake/Lua.cmake cmake/Plugins.cmake ${generated}/TuffConfigVersion.cmake)
install(FILES ${generated}/TuffConfig.cmake ${package_files} DESTINATION ${package_dir} COMPONENT dev)

# The build folder is a package too, for a game's plug-ins and native modules.
export(TARGETS tuff_plugin NAMESPACE Tuff:: FILE cmake/TuffTargets.cmake)
file(RELATIVE_PATH sdks ${PROJECT_BINARY_DIR}/cmake ${TUFF_PLAYERS_DIR}/sdk)
configure_file(cmake/TuffConfig.cmake.in cmake/TuffConfig.cmake @ONLY)
foreach(file IN LISTS package_files)
  configure_file(${file} cmake/ COPYONLY)
endforeach()

# Paths start at the file itself, so the prefix can be chosen at install time or moved.
file(RELATIVE_PATH prefix_from_pkgconfig ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
string(REGEX REPLACE "/$" "" prefix_from_pkgconfig ${prefix_from_pkgconfig})
cmake_path(APPEND pkgconfig_libdir "\${prefix}" ${CMAKE_INSTALL_LIBDIR})
cmake_path(APPEND pkgconfig_includedir "\${prefix}" ${CMAKE_INSTALL_INCLUDEDIR})
list(JOIN link_flags " " pkgconfig_libs)
configure_file(cmake/tuff-aku.pc.in ${generated}/tuff-aku.pc @ONLY)
install(FILES ${generated}/tuff-aku.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT dev)

install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/tuff/docs COMPONENT player)
install(FILES README.md CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/tuff COMPONENT player)
install(DIRECTORY samples DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/tuff COMPONENT player)
install(DIRECTORY hosts/embed DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/tuff/hosts COMPONENT player)

if(TUFF_BUILD_PLAYER)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/stubs DESTINATION ${CMAKE_INSTALL_DATADIR}/tuff COMPONENT player)
  install(DIRECTORY ${TUFF_PLAYERS_DIR}/ DESTINATION ${CMAKE_INSTALL_DATADIR}/tuff/players COMPONENT player OPTIONAL)
  configure_file(hosts/tuff/tuff.1.in ${generated}/tuff.1 @ONLY)
  install(FILES ${generated}/tuff.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT player)
  install(TARGETS tuff EXPORT TuffPlayers RUNTIME COMPONENT player)
  if(TARGET tuff-jit)
    install(TARGETS tuff-jit EXPORT TuffPlayers RUNTIME COMPONENT player)
    file(CONFIGURE OUTPUT ${generated}/tuff-jit.1 CONTENT ".so man1/tuff.1\n")
    install(FILES ${generated}/tuff-jit.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1 COMPONENT player)
  endif()
  install(EXPORT TuffPlayers NAMESPACE Tuff:: DESTINATION ${package_dir} COMPONENT dev)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Package.cmake)
endif()
