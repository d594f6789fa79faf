find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)

add_executable(tuff Options.cpp main.cpp)
target_link_libraries(tuff PRIVATE Tuff::aku Tuff::lua CLI11::CLI11 fmt::fmt)
# The parser runs once, and takes three times as long to compile with optimisation.
set_source_files_properties(Options.cpp PROPERTIES COMPILE_OPTIONS -O0)
