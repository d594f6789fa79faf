# Builds with the Emscripten on the PATH, or else fetches one as Tuff's own build does.
get_property(is_trial GLOBAL PROPERTY IN_TRY_COMPILE)
if(NOT is_trial AND NOT TUFF_EMSCRIPTEN_TOOLCHAIN)
  find_program(TUFF_PYTHON NAMES python3 python REQUIRED)
  set(TUFF_EMSCRIPTEN_TOOLCHAIN ${CMAKE_BINARY_DIR}/emscripten.cmake)
  execute_process(COMMAND ${TUFF_PYTHON} -B ${CMAKE_CURRENT_LIST_DIR}/find_emscripten.py
    OUTPUT_VARIABLE lines COMMAND_ERROR_IS_FATAL ANY)
  file(CONFIGURE OUTPUT ${TUFF_EMSCRIPTEN_TOOLCHAIN} CONTENT "@lines@" @ONLY)
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TUFF_EMSCRIPTEN_TOOLCHAIN)
include(${TUFF_EMSCRIPTEN_TOOLCHAIN})
