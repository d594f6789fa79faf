tuff_add_module(reference
  SOURCES ApiEntries.cpp ApiModel.cpp LuaStubs.cpp MarkdownPages.cpp Reference.cpp)
# This code runs once, for a few milliseconds, and compiles in half the time without optimisation.
target_compile_options(moai_reference PRIVATE -O0)
