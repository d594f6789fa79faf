-- Calls a flow node's function by its path: a global, a field of one, or a field of a module.
---@type string, table, any
local path, inputs, payload = ...

---@type any
local found = _G
for key in path:gmatch("[^.]+") do
  if found == _G then
    found = rawget(_G, key)
  else
    found = type(found) == "table" and found[key] or nil
  end
end
local moduleName, field = path:match("^(.+)%.([^.]+)$")
if not found and moduleName then
  local module = require(moduleName)
  found = type(module) == "table" and module[field]
end
if not found then error(('a flow node\'s function "%s" does not exist'):format(path), 0) end
return (found(inputs, payload))
