tuff_add_module(PRIVATE nlohmann_json::nlohmann_json PkgConfig::UTF8PROC)
add_dependencies(moai_project tuff_headers_mark)
target_include_directories(moai_project PRIVATE ${generated})
