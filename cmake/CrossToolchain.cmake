# The toolchain file for TUFF_TARGET. It first has tools/cross prepare the compiler and the libraries,
# which takes minutes once and a moment from then on.
get_property(is_trial GLOBAL PROPERTY IN_TRY_COMPILE)
if(NOT is_trial AND NOT TUFF_TARGET_TOOLCHAIN)
  find_program(TUFF_PYTHON python3 HINTS /usr/bin REQUIRED)
  set(recipe ${CMAKE_CURRENT_LIST_DIR}/../tools/cross)
  execute_process(COMMAND ${TUFF_PYTHON} -B ${recipe}/prepare.py ${TUFF_TARGET}
    OUTPUT_VARIABLE TUFF_TARGET_TOOLCHAIN OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB recipe_files ${recipe}/*.py)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${recipe_files})
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TUFF_TARGET_TOOLCHAIN)
include(${TUFF_TARGET_TOOLCHAIN})
