find_package(nlohmann_json 3.10 REQUIRED)
find_package(pugixml REQUIRED)

tuff_add_module(PRIVATE nlohmann_json::nlohmann_json PkgConfig::TOMCRYPT pugixml::pugixml ZLIB::ZLIB)
