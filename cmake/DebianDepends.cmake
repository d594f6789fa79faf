# Run by cpack: libtuff-dev depends on the packages that own the libraries which it links.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()

set(packages g++ pkg-config)
foreach(file IN LISTS CPACK_TUFF_NEEDED_FILES)
  # With a merged /usr, dpkg knows a file by only one of its two paths.
  string(REGEX REPLACE "^(/usr)?/" "*/" pattern "${file}")
  execute_process(COMMAND dpkg-query --search "${pattern}" OUTPUT_VARIABLE owner ERROR_QUIET)
  if(NOT owner MATCHES "^([a-z0-9.+-]+)[:,]")
    message(FATAL_ERROR "No Debian package owns ${file}; use `cpack -G TGZ`")
  endif()
  list(APPEND packages ${CMAKE_MATCH_1})
endforeach()
list(REMOVE_DUPLICATES packages)
list(SORT packages)
list(JOIN packages ", " CPACK_DEBIAN_DEV_PACKAGE_DEPENDS)
