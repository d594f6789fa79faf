# Installs Aku's headers and the public ones. The other arguments are those of `install`.
function(tuff_install_headers destination)
  set(generated ${PROJECT_BINARY_DIR}/src/generated)
  install(FILES ${PROJECT_SOURCE_DIR}/src/aku/include/aku.h ${PROJECT_SOURCE_DIR}/src/aku/include/aku_plugin.h
    DESTINATION ${destination} ${ARGN})
  install(FILES ${generated}/platform/HeadersMark.h DESTINATION ${destination}/platform ${ARGN})
  string(CONFIGURE [[
    file(STRINGS "@generated@/public_headers.txt" headers)
    list(FILTER headers EXCLUDE REGEX ^aku/)
    foreach(header IN LISTS headers)
      cmake_path(GET header PARENT_PATH folder)
      cmake_path(APPEND CMAKE_INSTALL_PREFIX "@destination@" ${folder} OUTPUT_VARIABLE place)
      file(INSTALL "@PROJECT_SOURCE_DIR@/src/${header}" DESTINATION ${place})
    endforeach()
  ]] code @ONLY)
  install(CODE "${code}" ${ARGN})
endfunction()
