# One executable for all targets. A target is NAME.cpp, with its seeds and findings in seeds/NAME.
file(GLOB targets RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.cpp)
add_executable(fuzz driver/FmtForClang.cpp driver/Fuzz.cpp ${targets})
set_source_files_properties(driver/FmtForClang.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_target_properties(fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(fuzz PRIVATE .)
target_link_libraries(fuzz PRIVATE moai PkgConfig::SOUND_CODECS)
target_compile_definitions(fuzz PRIVATE TUFF_DEVTOOLS_FOLDER="${PROJECT_SOURCE_DIR}/src/moai/tools/reload")

# Without libFuzzer, the same executable only replays files.
if(CMAKE_CXX_FLAGS_RELEASE MATCHES fuzzer-no-link)
  target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
else()
  target_sources(fuzz PRIVATE driver/Replay.cpp)
  target_compile_options(fuzz PRIVATE -O0)
endif()

list(TRANSFORM targets REPLACE "\\.cpp$" "")
foreach(name IN LISTS targets)
  add_test(NAME fuzz.${name} COMMAND fuzz -runs=0 ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${name})
  set_tests_properties(fuzz.${name} PROPERTIES ENVIRONMENT TUFF_FUZZ_TARGET=${name} TIMEOUT 60)
endforeach()
