-- Lua values as text for a person.
local lexer = require("lexer")

local describe = {}

local LINE_WIDTH = 76
local MOST_ENTRIES = 100
local DEEPEST = 4

-- These take no argument and change nothing, in every class that has them.
local getters = {
  "getLoc", "getRot", "getScl", "getPiv", "getPriority", "getIndex", "isVisible", "getString", "getSize", "getPosition",
  "getAngle", "getLinearVelocity", "getVolume", "isPlaying", "getTime", "isActive", "getStatus",
}

local escapes = { ["\n"] = "\\n", ["\r"] = "\\r", ["\t"] = "\\t", ['"'] = '\\"', ["\\"] = "\\\\" }

---@param value any
---@return table?
local function metatableOf(value)
  local metatable = debug.getmetatable(value)
  return type(metatable) == "table" and metatable or nil
end

--- On LuaJIT, many of the engine's functions are written in Lua, under the name that C functions have.
---@param func function
---@return boolean
local function isNative(func) return debug.getinfo(func, "S").source == "=[C]" end

---@param value any
---@return string # on one line, and without what a table holds
function describe.atom(value)
  if type(value) == "string" then
    local function escape(byte) return escapes[byte] or ("\\%03d"):format(byte:byte()) end
    return '"' .. value:gsub('[%c"\\]', escape) .. '"'
  end
  local info = type(value) == "function" and debug.getinfo(value, "S")
  if info then return isNative(value) and "function" or ("function %s:%d"):format(info.short_src, info.linedefined) end
  local answered, text = pcall(tostring, value)
  return answered and type(text) == "string" and (text:gsub("^%w+ (<%w+>)$", "%1")) or type(value)
end

---@param key any
---@return string
function describe.key(key)
  return type(key) == "string" and lexer.isName(key) and key or "[" .. describe.atom(key) .. "]"
end

---@param container table
---@return any[] # numbers, then strings, each in order, then the rest
function describe.sortedKeys(container)
  local keys, ranks = {}, { number = 1, string = 2 }
  for key in next, container do keys[#keys + 1] = key end
  table.sort(keys, function(left, right)
    local leftRank, rightRank = ranks[type(left)] or 3, ranks[type(right)] or 3
    if leftRank ~= rightRank then return leftRank < rightRank end
    return leftRank < 3 and left < right
  end)
  return keys
end

---@param value any
---@return table? # the fields that scripts have given to an engine object
function describe.fieldsOf(value)
  local metatable = type(value) == "userdata" and metatableOf(value)
  local fields = metatable and rawget(metatable, "__newindex")
  return type(fields) == "table" and fields or nil
end

---@param object userdata
---@return { name: string, text: string }[] # what the engine knows of it
function describe.propertiesOf(object)
  local properties = {}
  local function add(name, ...)
    local texts = {}
    for index = 1, select("#", ...) do
      local value = select(index, ...)
      -- The engine's numbers are single precision.
      texts[index] = type(value) == "number" and ("%.7g"):format(value) or describe.atom(value)
    end
    if texts[1] then properties[#properties + 1] = { name = name .. "()", text = table.concat(texts, ", ") } end
  end
  for _, name in ipairs(getters) do
    pcall(function()
      local getter = object[name]
      if isNative(getter) then add(name, getter(object)) end
    end)
  end
  return properties
end

---@param value any
---@param depth integer # how many levels of tables to open
---@param most integer # entries of each
---@param indent string? # nil keeps it on one line
---@param open table<any, true> # the tables that enclose it
---@return string
local function format(value, depth, most, indent, open)
  local metatable = metatableOf(value)
  local isPlain = type(value) == "table" and not (metatable and rawget(metatable, "__tostring"))
  local container = isPlain and value or describe.fieldsOf(value)
  if not container or not isPlain and (depth == 0 or open[value] or next(container) == nil) then
    return describe.atom(value)
  end
  if next(container) == nil then return "{}" end
  if open[value] then return "<cycle>" end
  if depth == 0 then return "{...}" end

  open[value] = true
  local entries, keys = {}, describe.sortedKeys(container)
  for index = 1, math.min(#keys, most) do
    local key = keys[index]
    local text = format(rawget(container, key), depth - 1, math.ceil(most / 2), indent and indent .. "  ", open)
    entries[index] = key == index and text or describe.key(key) .. " = " .. text
  end
  if #keys > most then entries[#entries + 1] = ("... %d more"):format(#keys - most) end
  open[value] = nil

  local prefix = isPlain and "" or describe.atom(value) .. " "
  local line = prefix .. "{ " .. table.concat(entries, ", ") .. " }"
  if not indent or #indent + #line <= LINE_WIDTH and not line:find("\n") then return line end
  return ("%s{\n%s  "):format(prefix, indent) .. table.concat(entries, ",\n  " .. indent) .. "\n" .. indent .. "}"
end

---@param value any
---@return string # on as many lines as it needs
function describe.full(value) return format(value, DEEPEST, MOST_ENTRIES, "", {}) end

---@param value any
---@return string # on one line
function describe.brief(value) return format(value, 1, 5, nil, {}) end

return describe
