tuff_add_module(PRIVATE nlohmann_json::nlohmann_json PkgConfig::UTF8PROC)
