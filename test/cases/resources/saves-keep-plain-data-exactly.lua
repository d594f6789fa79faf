local function isSame(a, b)
  if type(a) == "number" and type(b) == "number" then return a == b and 1 / a == 1 / b or a ~= a and b ~= b end
  if type(a) ~= "table" or type(b) ~= "table" then return a == b end
  for key, value in pairs(a) do
    if not isSame(value, b[key]) then return false end
  end
  for key in pairs(b) do
    if a[key] == nil then return false end
  end
  return true
end

local random = (require "support.random")(7).upTo
local leaves = { 0, -1 / math.huge, 0.1, 2 ^ 53, -2 ^ 63, 5e-324, 1 / 0, -1 / 0, 0 / 0, true, false, "", "猫", "\0\255",
  "$pairs", "]]..os.exit()" }
local keys = { 1, 2, 3, 4, 0, 1.5, 1 / 0, true, "a", "b", "1", "$bytes", "$pairs", "\200" }
local function make(depth)
  if depth == 0 or random(3) == 1 then return leaves[random(#leaves)] end
  local made, reach = {}, random(#keys)
  for _ = 2, random(8) do made[keys[random(reach)]] = make(depth - 1) end
  return made
end
for round = 1, 300 do
  local data = make(4)
  assert(MOAISaveData.write("slot", data))
  assert(isSame(data, MOAISaveData.read("slot")), round)
end

assert(MOAISaveData.write("Été 1", { level = 2, seen = { "a", "b" } }))
print(io.open(MOAIEnvironment.documentDirectory .. "/saves/Été 1.save"):read("*l"))
print(table.concat(MOAISaveData.list(), ","), MOAISaveData.delete("slot"), MOAISaveData.read("slot"))
