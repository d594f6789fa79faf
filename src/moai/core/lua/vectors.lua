-- MOAIVec for LuaJIT's traces: vectors as cdata, with functions that call the engine's arithmetic through the FFI.
-- Anything unusual goes to the ordinary functions, which take these vectors too.
local compiler, class, ordinaryMetatable, operations, applyAddress, stampAddress, BOX = ...

local ffi = require "ffi"
local assert, istype, loadstring, pairs, type = assert, ffi.istype, loadstring, pairs, type
local concat, format, gsub, max, sub = table.concat, string.format, string.gsub, math.max, string.sub

local Vector = ffi.typeof("struct { double _x, _y, _stamp; }")
local apply = ffi.cast("void (*)(double*, const void*, double, double, double, double, double)", applyAddress)
local stamp = ffi.cast("const double*", stampAddress)
local result = ffi.new("double[2]")

-- The FFI is slow in the interpreter. A function that the interpreter calls becomes a trace of its own only if it
-- ends in a plain `return`, not a tail call, and stays in that trace only if its arguments' types never vary. So each
-- function here that uses the FFI has one job, for one set of types.

--- For each kind of operand `@`: its test, and its two parts.
---@type table<string, { test: string, parts: string }>
local OPERANDS = {
  v = { test = "type(@) == 'cdata' and istype(Vector, @) and @._stamp >= stamp[0]", parts = "@._x, @._y" },
  n = { test = "type(@) == 'number'", parts = "@, @" },
}
---@type table<string, string>
local RESULTS = {
  v = "local made = Vector(result[0], result[1], stamp[0]) return made",
  n = "return result[0]", b = "return result[0] ~= 0", p = "return result[0], result[1]",
}
-- Each operation has code of its own, so that the compiler takes the upvalues for constants. The store keeps the last
-- result from being read too late, as in leaf_calls.lua.
local TEMPLATE = [[
  local compiler, type, istype, Vector, apply, stamp, result, operation, ordinary = ...
  return function(%s)
    if not (compiler.isOn and %s) then return ordinary(%s) end
    result[0] = 0
    apply(result, operation, %s, %s, %s)
    %s
  end
]]

---@param operation { takes: string, gives: string, address: lightuserdata }
---@param takes string # a key of OPERANDS for each operand
---@param ordinary function
---@return function
local function compileFor(operation, takes, ordinary)
  local names, tests, parts = {}, {}, {}
  for i = 1, #takes do
    local operand = OPERANDS[sub(takes, i, i)]
    names[i] = sub("abc", i, i)
    tests[i], parts[i] = gsub(operand.test, "@", names[i]), gsub(operand.parts, "@", names[i])
  end
  local params = concat(names, ", ")
  local source = format(TEMPLATE, params, concat(tests, " and "), params, parts[1], parts[2] or "0, 0",
    names[3] or "0", RESULTS[operation.gives])
  local address = ffi.cast("void*", operation.address)
  return assert(loadstring(source, "=[C]"))(compiler, type, istype, Vector, apply, stamp, result, address, ordinary)
end

---@param operation { takes: string, gives: string, address: lightuserdata }
---@param ordinary function
---@return function
local function compile(operation, ordinary)
  if operation.takes ~= "ee" then return compileFor(operation, operation.takes, ordinary) end
  local byNumber, ofNumber = compileFor(operation, "vn", ordinary), compileFor(operation, "nv", ordinary)
  local byVector = compileFor(operation, "vv", ordinary)
  return function(a, b)
    if type(b) == "number" then return byNumber(a, b) end
    if type(a) == "number" then return ofNumber(a, b) end
    return byVector(a, b)
  end
end

---@param x number
---@param y number
---@param least number # the least stamp that it may get
---@return ffi.cdata*
local function make(x, y, least)
  local made = Vector(x, y, max(least, stamp[0]))
  return made
end

---@param value ffi.cdata*
---@return number? x # nil unless it is a box, or a temporary of this step
---@return number? y
local function read(value)
  if istype(Vector, value) and value._stamp >= stamp[0] then return value._x, value._y end
  return nil
end

---@param box ffi.cdata*
---@param x number
---@param y number
---@return boolean isBox
local function write(box, x, y)
  if not (istype(Vector, box) and box._stamp == BOX) then return false end
  box._x, box._y = x, y
  return true
end

--- Reads a vector, x and y, or nothing for zero.
---@param x any
---@param y any
---@return number? x # nil for anything else
---@return number? y
local function readParts(x, y)
  if not compiler.isOn then return nil end
  local xType, yType = type(x), type(y)
  if xType == "cdata" then return read(x) end
  if (xType == "number" or xType == "nil") and (yType == "number" or yType == "nil") then return x or 0, y or 0 end
  return nil
end

local newBox, newTemporary, isVector, store = class.box, class.temp, class.isVector, class.store
---@type table<string, function>
local functions = {
  box = function(a, b)
    local x, y = readParts(a, b)
    if x then return make(x, y, BOX) end
    return newBox(a, b)
  end,
  temp = function(a, b)
    local x, y = readParts(a, b)
    if x then return make(x, y, 0) end
    return newTemporary(a, b)
  end,
  isVector = function(value)
    if type(value) == "userdata" then return isVector(value) end
    return type(value) == "cdata" and read(value) ~= nil
  end,
  store = function(box, a, b)
    local x, y = readParts(a, b)
    if not (x and type(box) == "cdata" and write(box, x, y)) then return store(box, a, b) end
  end,
}

local methods, metatable = { store = functions.store }, { __tostring = ordinaryMetatable.__tostring }
for name, operation in pairs(operations) do
  if class[name] then
    methods[name] = compile(operation, class[name])
    functions[name] = methods[name]
  else
    metatable[name] = compile(operation, ordinaryMetatable[name])
  end
end

local index, assign = ordinaryMetatable.__index, ordinaryMetatable.__newindex

function metatable.__index(vector, key)
  local x, y = read(vector)
  if not x then return index(vector, key) end
  if key == "x" then return x end
  if key == "y" then return y end
  return methods[key]
end

function metatable.__newindex(vector, key, value)
  local x, y = read(vector)
  local isPart = x and type(value) == "number" and (key == "x" or key == "y")
  if not (isPart and write(vector, key == "x" and value or x, key == "y" and value or y)) then
    return assign(vector, key, value)
  end
end

ffi.metatype(Vector, metatable)
for name, compiled in pairs(functions) do
  compiler.ordinaryEntries[compiled], class[name] = class[name], compiled
end
