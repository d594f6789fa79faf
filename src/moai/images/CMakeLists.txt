find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)

tuff_add_module(PRIVATE PNG::PNG JPEG::JPEG)
