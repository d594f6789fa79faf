-- Returns a function that loads the tools' modules. They get globals of their own, so that a game can neither see nor
-- break them: the standard library as it is now, a `require` for each other, and the game's globals as `game`. Only the
-- methods of strings are shared with the game.
---@type table<string, table>
local modules = ...

local globals = { game = _G, package = package, jit = rawget(_G, "jit") }
for name, value in pairs(_G) do
  if type(value) == "function" then globals[name] = value end
end
for _, name in ipairs({ "coroutine", "debug", "math", "string", "table" }) do
  globals[name] = {}
  for key, value in pairs(_G[name]) do globals[name][key] = value end
end

---@type table<string, string>
local sources = {}

---@param name string
---@return table
function globals.require(name)
  modules[name] = modules[name] or setfenv(assert(loadstring(sources[name], "=[devtools] " .. name)), globals)()
  return modules[name]
end

---@param added table<string, string> # sources by name
return function(added)
  sources = added
  for name in pairs(sources) do globals.require(name) end
end
