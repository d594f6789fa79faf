tuff_add_module(PRIVATE nlohmann_json::nlohmann_json)
tuff_embed(moai_debugger scripts lua)
