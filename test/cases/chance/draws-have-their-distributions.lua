-- origin: decided
-- stderr: there is no whole number from 3 to 2
local random, COUNT = MOAIRandom.new(7), 30000
local function shares(draw)
  local counts, keys = {}, {}
  for _ = 1, COUNT do
    local key = tostring((draw()))
    if not counts[key] then keys[#keys + 1] = key end
    counts[key] = (counts[key] or 0) + 1
  end
  table.sort(keys)
  for index, key in ipairs(keys) do keys[index] = ("%s: %.0f/30"):format(key, counts[key] / COUNT * 30) end
  print(table.concat(keys, ", "))
end
shares(function() return random:int(-1, 3) end)
shares(function() return random:chance(0.2) end)
shares(function() return random:pick({ "a", "b", "c", "d" }, { 1, 0, 2, 0 }) end)
shares(function() return table.concat(random:shuffle { "x", "y", "z" }) end)
shares(function() return math.abs(random:normal(5, 2) - 5) < 2 * 0.9674 end) -- Two thirds are this near.
shares(function() return random:direction(2) > 1 end)

for dimensions = 1, 3 do
  local low, high, steepest = 0, 0, 0
  for _ = 1, 5000 do
    local point = { random:int(-99, 99) + random:int(0, 3) / 4, random:float(99), random:float(99) }
    local value = random:noise(unpack(point, 1, dimensions))
    point[1] = point[1] - 0.01
    steepest = math.max(steepest, math.abs(random:noise(unpack(point, 1, dimensions)) - value) / 0.01)
    low, high = math.min(low, value), math.max(high, value)
  end
  print("noise is bounded, varied and smooth", low >= -1 and high <= 1, high - low > 1.2, steepest < 5)
end
print(random:noise(3, 4) ~= 0, random:noise(1 / 0), random:pick {}, random:int(3, 2))
