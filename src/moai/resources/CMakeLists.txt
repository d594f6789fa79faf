find_package(nlohmann_json 3.10 REQUIRED)

tuff_add_module(PRIVATE nlohmann_json::nlohmann_json)
