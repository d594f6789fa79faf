-- origin: decided
-- Precompiled chunks load in every way, and damaged ones give an error in every way.
local function write(name, bytes)
  local file = assert(io.open(name, "wb"))
  file:write(bytes)
  file:close()
  return name
end

local loaders = {
  loadstring,
  function(bytes) return load(bytes:gmatch("..?.?")) end,
  function(bytes) return loadfile(write("chunk.lua", bytes)) end,
  function(bytes)
    local ok, result = pcall(dofile, write("chunk.lua", bytes))
    return ok and function() return result end, result
  end,
  function(bytes)
    write("chunk.lua", bytes)
    package.loaded.chunk = nil
    local ok, result = pcall(require, "chunk")
    return ok and function() return result end, result
  end,
}

local good = string.dump(assert(loadstring([[
  local first, second = "one", { 1, 2, 3 }
  return (function(...) return first .. #second .. select("#", ...) end)(unpack(second))
]], "=source")))
for _, loader in ipairs(loaders) do print(loader(good)()) end
print("text", load(("return 'in pieces'"):gmatch("."))())

-- More items than an instruction can number.
local long = string.dump(loadstring("return {" .. ("nil, 1, "):rep(20000) .. "}"))
print("long", loadstring(long)()[40000])

-- LuaJIT's chunks have another layout, and are not checked.
if rawget(_G, "jit") then return end

local function replace(from, to)
  local first, last = good:find(from, 1, true)
  return good:sub(1, first - 1) .. to .. good:sub(last + 1)
end
local function size(count) return string.char(count) .. ("\0"):rep(7) end
local function instruction(operation, a, b, c)
  local bits = operation + a * 2 ^ 6 + c * 2 ^ 14 + b * 2 ^ 23
  return string.char(bits % 256, math.floor(bits / 2 ^ 8) % 256, math.floor(bits / 2 ^ 16) % 256, bits / 2 ^ 24)
end

for _, case in ipairs {
  { "unexpected end", good:sub(1, -9) },
  { "bad constant", replace("\0\0\0\4" .. size(4) .. "one", "\0\0\127\4" .. size(4) .. "one") },
  { "bad string", replace(size(4) .. "one\0", size(0)) },
  { "bad upvalue names", replace("\2\0\0\0" .. size(6) .. "first\0" .. size(7), "\1\0\0\0" .. size(7)) },
  { "bad table size", replace(instruction(10, 1, 3, 0), instruction(10, 1, 220, 0)) },
  { "bad code", replace(instruction(37, 5, 0, 0), instruction(37, 1, 0, 0)) },
} do
  for index, loader in ipairs(loaders) do
    local chunk, problem = loader(case[2])
    local refused = not chunk and problem:find(case[1] .. " in precompiled chunk")
    assert(refused, ("loader %d, %s: %s"):format(index, case[1], tostring(problem)))
  end
end

-- What still loads may compute anything, but runs without a crash.
local loaded = 0
for position = 2, #good do
  for _, byte in ipairs { "\0", "\1", "\127", "\255" } do
    local chunk = loadstring(good:sub(1, position - 1) .. byte .. good:sub(position + 1))
    if chunk then
      loaded = loaded + 1
      local thread = coroutine.create(setfenv(chunk, { select = select, unpack = unpack }))
      debug.sethook(thread, function() error("it loops") end, "", 1000)
      coroutine.resume(thread)
    end
  end
end
assert(loaded > 0 and loaded < 4 * #good)
