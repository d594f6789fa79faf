std = "lua51"
max_line_length = 120

-- Scripts may add fields to the engine's classes: Moai's, and those that the sources declare.
globals = {}
for line in io.lines("test/conformance/surface.tsv") do
  table.insert(globals, line:match("^%w+"))
end
for line in io.popen("grep -rhoE 'DECL_LUA_(FACTORY|SINGLETON)\\(MOAI\\w+' src"):lines() do
  table.insert(globals, line:match("MOAI%w+"))
end

files["test/bench"] = { globals = { "love" } }
files["test/host"] = { read_globals = { "jit" } }
files["src/uslua"] = { globals = { "jit" } }
files["hosts/tuff/templates/plain"] = { globals = { "hero" } }
files["hosts/tuff/templates/plugin"] = { globals = { "star" }, read_globals = { "BarDeck", "Star" } }
files["src/moai/tools/reload"] = { read_globals = { "game", "jit" } }

-- Bundled modules, and classes whose absence is tested.
files["test/cases/data"] = { read_globals = { "crypto", "lfs", "ltn12", "luasql", "mime", "socket" } }
files["test/cases/objects"] = {
  read_globals = { "MOAIAppIOS", "MOAIFmodExSound", "MOAIGraphicsProp", "MOAIParser", "MOAITextLabel" },
}
