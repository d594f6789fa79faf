-- Writes the Lua functions through which LuaJIT's traces call leaf methods; see USLuaLeafCalls.h.
local report, handles, MAX_POINTERS, WARNED, MAX_LISTED, FIRST_LISTED = ...

local hasFfi, ffi = pcall(require, "ffi")
if not hasFfi or not jit.status() then return nil end

local assert, loadstring, next, select, type = assert, loadstring, next, select, type
local concat, dump, format = table.concat, string.dump, string.format
local gsub, rep, sub = string.gsub, string.rep, string.sub
local cast, typeof = ffi.cast, ffi.typeof

-- The defaults suit small scripts. A game that passes them has all its traces thrown away, again and again.
jit.opt.start("maxtrace=16000", "maxmcode=32768", "maxrecord=12000", "maxsnap=1500", "maxirconst=1500")

---@class Compiler
---@field isOn boolean # while it is not, the FFI is slower than the ordinary entries
---@field ordinaryEntries table<function, function> # for each function that stands in front of one
---@field holders table<table, boolean> # the classes' tables that have such functions
local compiler = { isOn = true, ordinaryEntries = {}, holders = {} }

--- While the compiler is off, the classes have their ordinary entries back.
---@param isOn boolean
local function follow(isOn)
  if isOn == compiler.isOn then return end
  compiler.isOn = isOn
  local replacements = {}
  for second, ordinary in next, compiler.ordinaryEntries do
    replacements[isOn and ordinary or second] = isOn and second or ordinary
  end
  for holder in next, compiler.holders do
    for name, entry in next, holder do holder[name] = replacements[entry] or entry end
  end
end

for _, name in ipairs { "on", "off" } do
  local switch, status = jit[name], jit.status
  jit[name] = function(target, recursive)
    -- `true` names the caller, which only a tail call leaves in place.
    if target ~= nil then return switch(target, recursive) end
    switch()
    follow((status()))
  end
end

--- For each kind of parameter: the test of an argument `@`, and the number and the pointer that it becomes.
---@type table<string, { test: string, number: string, pointer: string? }>
local PARAMS = {
  n = { test = [[(type(@) == "number" and @ == @ or type(@) == "nil")]], number = "@ or NaN" },
  b = { test = [[(type(@) == "boolean" or type(@) == "nil")]], number = "@ and 1 or @ == nil and NaN or 0" },
  s = { test = [[(type(@) == "string" or type(@) == "nil")]], number = "@ and #@ or NaN", pointer = "@" },
  o = { test = [[(type(@) == "userdata" or not @)]], number = "@ and 1 or NaN", pointer = "@ or nil" },
  l = { test = "true", number = "length" },
}
---@type table<string, string>
local RESULTS = { n = "@", b = "@ ~= 0", o = "handles[@]" }

-- Called from the interpreter, each of the two functions becomes a trace of its own. The outer one leaves its trace
-- for the interpreter if its arguments vary, but the inner one's never do, so the FFI's call stays compiled.
--
-- The results are read before any test, at which a trace may end and a finalizer call the method again. LuaJIT on
-- x86 may put a read off until after the next call, unless there is a store in between; hence `$fence`.
local TEMPLATE = [[
  local type, select, compiler, handles, report, NaN, ordinary, enter, site = ...
  local function call(self$slots$listed)
    $fence $stores
    local count = enter(site, self$slots)
    return count$reads
  end
  return function($params)
    $unpack
    if $tests then
      local count$locals = call($arguments)
      if count == $count then $return end
      if count == 0 then return end
      if count == $warned + $count then return report(ordinary$values) end
      if count == $warned then return report(ordinary) end
    end
    return ordinary($params)
  end
]]

--- A last parameter `l` takes the numbers in `...`. It passes their count, and stores them in the site.
---@param parts table<string, any> # of TEMPLATE, to fill in
local function describeList(parts)
  local tests = { parts.tests, "length <= " .. MAX_LISTED }
  for i = 1, MAX_LISTED do
    tests[#tests + 1] = gsub([[(length < @ or type(l@) == "number" and l@ == l@)]], "@", i)
    parts.listed = parts.listed .. ", l" .. i
    parts.arguments = parts.arguments .. format(", l%d or 0", i)
    parts.stores = parts.stores .. format(" site[%d] = l%d", FIRST_LISTED + i - 1, i)
  end
  parts.unpack, parts.tests = format([[local length%s = select("#", ...), ...]], parts.listed), concat(tests, " and ")
end

---@param parts table<string, any>
---@param hasSelf boolean
---@param params string # a key of PARAMS for each
---@param widest integer # how many arguments the ordinary entry may read
---@return string cType
local function describeParams(parts, hasSelf, params, widest)
  local names, tests, arguments, pointers = {}, { "compiler.isOn" }, { hasSelf and "self" or "nil" }, {}
  if hasSelf then names[1], tests[2] = "self", [[type(self) == "userdata"]] end
  for i = 1, widest do names[#names + 1] = "a" .. i end
  local hasList = sub(params, -1) == "l"
  if hasList then names[#names] = "..." end
  for i = 1, #params do
    local kind, name = PARAMS[sub(params, i, i)], "a" .. i
    tests[#tests + 1] = gsub(kind.test, "@", name)
    arguments[#arguments + 1] = gsub(kind.number, "@", name)
    pointers[#pointers + 1] = kind.pointer and gsub(kind.pointer, "@", name)
  end
  -- A function that is called with a colon gets its class first, and must say so.
  if not hasSelf and #params == 0 then names[1], tests[2] = "a1", [[type(a1) == "nil"]] end
  local pointerCount = #pointers > 0 and MAX_POINTERS or 0
  for i = 1, pointerCount do arguments[#arguments + 1] = pointers[i] or "nil" end
  parts.params, parts.tests, parts.arguments = concat(names, ", "), concat(tests, " and "), concat(arguments, ", ")
  parts.slots, parts.listed, parts.stores, parts.unpack = "", "", "", ""
  for i = 2, #arguments do parts.slots = parts.slots .. ", s" .. i end
  if hasList then describeList(parts) end
  return format("int (*)(double*, const void*%s%s)", rep(", double", #params), rep(", const void*", pointerCount))
end

---@param parts table<string, any>
---@param results string # a key of RESULTS for each
local function describeResults(parts, results)
  parts.reads, parts.locals, parts.values = "", "", ""
  for i = 1, #results do
    parts.reads = parts.reads .. format(", site[%d]", i - 1)
    parts.locals = parts.locals .. ", r" .. i
    parts.values = parts.values .. ", " .. gsub(RESULTS[sub(results, i, i)], "@", "r" .. i)
  end
  parts.count, parts.warned, parts.fence = #results, WARNED, #results > 0 and "site[0] = 0" or ""
  parts["return"] = "return " .. sub(parts.values, 3)
  -- An object that Lua has collected is no result.
  if results == "o" then parts["return"] = "r1 = handles[r1] if r1 then return r1 end return" end
end

---@class LeafShape
---@field code string # bytecode, with no lines, so that messages name the script's
---@field cType ffi.ctype*

---@type table<string, LeafShape>
local shapes = {}
local SITE = typeof("double*")

--- Each method loads the code anew. The compiler then takes its upvalues for constants, and what it learns of one
--- method does not hinder another.
---@param ordinary function
---@param site lightuserdata
---@param enter lightuserdata
---@param hasSelf boolean
---@param params string
---@param widest integer
---@param results string
---@return function
function compiler.wrap(ordinary, site, enter, hasSelf, params, widest, results)
  local key = (hasSelf and ":" or ".") .. params .. widest .. results
  if not shapes[key] then
    local parts = {}
    local cType = describeParams(parts, hasSelf, params, widest)
    describeResults(parts, results)
    shapes[key] = { code = dump(assert(loadstring((gsub(TEMPLATE, "%$(%a+)", parts)))), true), cType = typeof(cType) }
  end
  local make = assert(loadstring(shapes[key].code, "=[C]"))
  local entry = cast(shapes[key].cType, enter)
  local wrapper = make(type, select, compiler, handles, report, 0 / 0, ordinary, entry, cast(SITE, site))
  compiler.ordinaryEntries[wrapper] = ordinary
  return wrapper
end

return compiler
