-- Wraps getmetatable, so that a handle gets tables of its own before a script sees them. This is in Lua so that LuaJIT
-- can still compile the loops that call it.

---@type fun(value: userdata): table?
local expose = ...
local type = type
local function wrap(get)
  return function(value)
    local meta = get(value)
    if meta and type(value) == "userdata" then return expose(value) or meta end
    return meta
  end
end
getmetatable, debug.getmetatable = wrap(getmetatable), wrap(debug.getmetatable) -- luacheck: ignore 121 122
