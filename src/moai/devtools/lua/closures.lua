-- Gives every live closure of a file the code of the file's newest version, and keeps its upvalues.
local files = require("files")
local native = require("native")
local spans = require("spans")
local upvalues = require("upvalues")

local closures = {}

---@type table<function, Body> # of the closures that a reload has made
local knownBodies = setmetatable({}, { __mode = "k" })

---@param body Body
---@return Body newest
function closures.newestOf(body)
  while body.successor do body = body.successor end
  return body
end

---@type table<Body, { make: function, locals: table<string, Local> }>
local compiled = setmetatable({}, { __mode = "k" })

---@param body Body
---@param chunkName string
---@return function closure # with empty upvalues
---@return table<string, Local> locals # that those stand for
local function instantiate(body, chunkName)
  if not compiled[body] then
    local script = body.script
    local code, locals = spans.source(script, body), spans.freeLocals(script, body)
    if body.isMethod then code = (script.words[body.first + 1] == ")" and "(self" or "(self,") .. code:sub(2) end
    compiled[body] = { make = spans.compile(code, script.lines[body.first], chunkName, locals), locals = locals }
  end
  return compiled[body].make(), compiled[body].locals
end

---@param left string
---@param right string
---@return number
local function countDifferences(left, right)
  local count = math.abs(#left - #right) * 1000
  for index = 1, math.min(#left, #right) do
    if left:byte(index) ~= right:byte(index) then count = count + 1 end
  end
  return count
end

---@param file File
---@param info debuginfo
---@return Body[] # newest first
local function findBodiesOnLines(file, info)
  local found = {}
  for version = #file.versions, 1, -1 do
    local script = file.versions[version]
    for _, body in ipairs(script.bodies) do
      local beginsThere = body.line == info.linedefined or script.lines[body.first] == info.linedefined
      if beginsThere and script.lines[body.last] == info.lastlinedefined then found[#found + 1] = body end
    end
  end
  return found
end

---Finds the text that a closure was compiled from. Lua tells only its lines, so bytecode decides among the functions
---and versions that share them. On LuaJIT that also holds the places of upvalues, so the nearest has to do.
---@param file File
---@param closure function
---@param cache table<string, Body|false>
---@return Body?
function closures.identify(file, closure, cache)
  if knownBodies[closure] or files.cells[closure] then return knownBodies[closure] end
  local bytecode = string.dump(closure)
  if cache[bytecode] == nil then
    local info = debug.getinfo(closure, "S")
    local candidates, least = findBodiesOnLines(file, info), math.huge
    cache[bytecode] = candidates[1] or false
    for _, body in ipairs(candidates[2] and candidates or {}) do
      local differences = countDifferences(bytecode, string.dump((instantiate(body, info.source))))
      if differences < least then cache[bytecode], least = body, differences end
    end
  end
  return cache[bytecode] or nil
end

---@param file File
---@param body Body
---@param old function
---@return function? new # nil if there is no newer code, or if that needs a variable that is gone
---@return string? missing # that variable
function closures.renew(file, body, old)
  local newest = closures.newestOf(body)
  if newest == body or newest.script ~= files.current(file) then return nil end
  local chunkName = debug.getinfo(old, "S").source
  local new, locals = instantiate(newest, chunkName)
  local oldLocals, oldIndices = select(2, instantiate(body, chunkName)), upvalues.indicesOf(old)
  for name, index in pairs(upvalues.indicesOf(new)) do
    local variable, before = locals[name], oldLocals[name]
    if oldIndices[name] and before and before.cell == variable.cell then
      upvalues.join(new, index, old, oldIndices[name])
    elseif variable.cell then
      upvalues.join(new, index, variable.cell, 1)
    else
      return nil, name
    end
  end
  knownBodies[new] = newest
  return setfenv(new, getfenv(old))
end

---@param closure function
---@return File?
function closures.fileOf(closure) return files.byChunkName[debug.getinfo(closure, "S").source] end

---@param file File
---@param functions function[] # as `native.survey` lists them
---@param holders any[]
---@param note fun(line: integer, text: string)
function closures.patch(file, functions, holders, note)
  local replacements, cache = {}, {}
  for _, old in ipairs(functions) do
    local body = closures.fileOf(old) == file and closures.identify(file, old, cache)
    if body then
      local new, missing = closures.renew(file, body, old)
      replacements[old] = new
      if missing then
        local text = "closures that exist keep their old code, as they lack '%s'"
        note(closures.newestOf(body).line, text:format(missing))
      end
    end
  end
  native.replaceFunctions(replacements, holders)
  for _, holder in ipairs(holders) do
    for index = 1, type(holder) == "function" and debug.getinfo(holder, "u").nups or 0 do
      local new = replacements[upvalues.get(holder, index)]
      if new then upvalues.set(holder, index, new) end
    end
  end
end

return closures
