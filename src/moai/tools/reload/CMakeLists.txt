tuff_add_module(PRIVATE nlohmann_json::nlohmann_json)
tuff_embed(moai_reload scripts lua)
tuff_embed(moai_reload loader.lua loader.lua)
