-- Makes the __index and __newindex of a class that has properties. They are in Lua so that LuaJIT can compile them.

---@type fun(value: any): table?
local getMetatable = ... -- The one that is not wrapped.

---@param getters table<string, function>
---@param setters table<string, function>
---@param noFields table # stands for the fields of an object that has none yet
---@param setField fun(object: userdata, key: any, value: any)
---@return function index
---@return function newIndex
return function(getters, setters, noFields, setField)
  local function index(object, key)
    local get = getters[key]
    if get then return get(object) end
    return (getMetatable(getMetatable(object)) or noFields)[key]
  end
  local function newIndex(object, key, value)
    local set = setters[key]
    if set then return set(object, value) end
    local fields = getMetatable(getMetatable(object))
    if not fields then return setField(object, key, value) end
    fields[key] = value
  end
  return index, newIndex
end
