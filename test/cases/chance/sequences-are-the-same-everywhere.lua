-- origin: decided
-- tolerance: 0
local random = MOAIRandom.new(42)
local function exactly(...)
  local texts = {}
  for index, number in ipairs { ... } do texts[index] = ("%.0f"):format(number * 2 ^ 40) end
  print(table.concat(texts, " "))
end
print(random:int(6), random:int(-1000000, 1000000), random:chance(0.5), random:pick { "a", "b", "c" })
print(table.concat(random:shuffle { 1, 2, 3, 4, 5, 6, 7, 8 }))
exactly(random:float(), random:float(10), random:float(-2, -1), random:normal(), random:direction())
exactly(random:noise(0.3), random:noise(5, -7), random:noise(0.1, 0.2, 0.3), random:fractalNoise(4, 1.5, 2.5))
print(MOAIRandom.new("daily 2027-01-04"):int(1000000), MOAIRandom.new(0.5):int(1000000))

-- The first outputs of xoshiro256** from the state 1, 2, 3, 4 are 11520, 0, 1509978240 and 1215971899390074240.
random:setState(("%016x"):rep(5):format(1, 2, 3, 4, 0))
for _ = 1, 4 do print(("%.0f"):format(random:float() * 2 ^ 53)) end

local state, other = random:getState(), MOAIRandom.new()
other:setState(state)
print("a saved state goes on", other:float() == random:float(), other:noise(1, 2) == random:noise(1, 2))
print("unseeded ones differ", MOAIRandom.new():float() ~= MOAIRandom.new():float())
