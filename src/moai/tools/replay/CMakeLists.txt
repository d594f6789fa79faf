find_package(FastFloat REQUIRED)
tuff_add_module(PRIVATE FastFloat::fast_float)
