-- origin: decided
-- A random graph of tables, objects and odd values comes back from a save with the same shape, and a random tree
-- comes back from JSON and from a slot.
local random = require "support.random"(4)
local zero = 0
local NUMBERS = { 0, -zero, 1, -1, 0.1, 2 ^ 53, 2 ^ 63, -2 ^ 31, 1e308, 5e-324, math.pi }

local function bytes(highest)
  local codes = {}
  for index = 1, random.upTo(9) - 1 do codes[index] = random.upTo(highest + 1) - 1 end
  return string.char(unpack(codes))
end

local function scalar(highestByte)
  local kind = random.upTo(4)
  if kind == 1 then return random.upTo(2) == 1 end
  if kind == 2 then return random.pick(NUMBERS) end
  if kind == 3 then return (random.upTo(2e6) - 1e6) / random.upTo(1e3) * 10 ^ (random.upTo(40) - 20) end
  return bytes(highestByte)
end

local function newGraph()
  local parts = {}
  for index = 1, random.upTo(12) do
    local part = {}
    if index > 1 and random.upTo(4) == 1 then
      part = MOAIGrid.new()
      part:setSize(3, 2)
      part:setTile(random.upTo(3), random.upTo(2), random.upTo(2 ^ 31))
    end
    parts[index] = part
  end
  for _ = 1, 40 do
    local part = random.pick(parts)
    local key = type(part) == "table" and scalar(255) or "field" .. random.upTo(4)
    part[key] = random.upTo(2) == 1 and random.pick(parts) or scalar(255)
  end
  return parts[1]
end

local function fieldsOf(value) return type(value) == "table" and value or getmetatable(value).__index end

-- `twins` pairs the parts of the two graphs, both ways.
local function checkSame(a, b, twins)
  assert(type(a) == type(b), "the type")
  if type(a) ~= "table" and type(a) ~= "userdata" then return assert(a == b, "the value") end
  if twins[a] or twins[b] then return assert(twins[a] == b and twins[b] == a, "what is shared") end
  twins[a], twins[b] = b, a
  for cell = 0, type(a) == "userdata" and 5 or -1 do
    local x, y = cell % 3 + 1, cell % 2 + 1
    assert(a:getTile(x, y) == b:getTile(x, y), "the tiles")
  end
  for key, value in pairs(fieldsOf(a)) do checkSame(value, fieldsOf(b)[key], twins) end
  for key in pairs(fieldsOf(b)) do assert(fieldsOf(a)[key] ~= nil, "no more keys") end
end

local function newTree(depth, newKey, highestByte)
  local tree, isArray = {}, random.upTo(2) == 1
  for index = 1, random.upTo(5) - 1 do
    local value = random.upTo(5) <= depth and newTree(depth - 1, newKey, highestByte) or scalar(highestByte)
    tree[isArray and index or newKey(highestByte)] = value
  end
  return tree
end

local compared = 0
for _ = 1, 300 do
  local graph, tree, twins = newGraph(), newTree(4, bytes, 127), {}
  checkSame(graph, loadstring(MOAISerializer.serializeToString(graph))(), twins)
  checkSame(tree, MOAIJsonParser.decode(MOAIJsonParser.encode(tree)), twins)
  for _ in pairs(twins) do compared = compared + 1 end
end

for _ = 1, 100 do
  local tree, twins = newTree(4, scalar, 255), {}
  assert(MOAISaveData.write("slot", tree))
  checkSame(tree, MOAISaveData.read("slot"), twins)
end
print("compared many", compared > 5000)
