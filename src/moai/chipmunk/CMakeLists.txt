if(NOT TUFF_WITH_CHIPMUNK)
  return()
endif()

# Chipmunk installs neither a CMake package nor a pkg-config file.
find_path(TUFF_CHIPMUNK_INCLUDE_DIR chipmunk/chipmunk_structs.h REQUIRED)
find_library(TUFF_CHIPMUNK_LIBRARY chipmunk REQUIRED)
add_library(Tuff::chipmunk UNKNOWN IMPORTED GLOBAL)
set_target_properties(Tuff::chipmunk PROPERTIES
  IMPORTED_LOCATION ${TUFF_CHIPMUNK_LIBRARY}
  INTERFACE_INCLUDE_DIRECTORIES ${TUFF_CHIPMUNK_INCLUDE_DIR})

tuff_add_module(PRIVATE Tuff::chipmunk)
