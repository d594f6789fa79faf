tuff_add_module()
# This code runs once, for a few milliseconds, and compiles in half the time without optimisation.
target_compile_options(moai_reference PRIVATE -O0)
