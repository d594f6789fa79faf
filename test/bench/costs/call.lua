-- Prints the nanoseconds of a bound call and of a hand-written one: the best of 9 turns each.
local CALLS = 2000000
local function time(object)
  local start = os.clock()
  for i = 1, CALLS do object:setLoc(i, i) end
  return (os.clock() - start) / CALLS * 1e9
end
local prop, plain = MOAIProp2D.new(), require("plain_object").new()
local bound, byHand = math.huge, math.huge
for _ = 1, 9 do bound, byHand = math.min(bound, time(prop)), math.min(byHand, time(plain)) end
print(bound, byHand)
