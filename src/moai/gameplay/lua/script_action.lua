-- The parts of MOAIScriptAction that index a script's tables. That may run an __index, so it needs a protected call.
local metatables = setmetatable({}, { __mode = "kv" })

--- Calls the action's method of that name, if it has one.
---@param self table<string, function?>
---@param name string
---@param ... any
local function callHook(self, name, ...)
  local hook = self[name]
  if hook then hook(self, ...) end
end

--- Returns the metatable that the instance tables of a script's class share. The class itself is not changed.
---@param class table
---@param members table The engine's methods.
---@return table
local function getMetatable(class, members)
  local metatable = metatables[class] or {
    __index = function(_, key)
      local value = class[key]
      if value == nil then return members[key] end
      return value
    end,
  }
  metatables[class] = metatable
  return metatable
end

return { callHook = callHook, getMetatable = getMetatable }
