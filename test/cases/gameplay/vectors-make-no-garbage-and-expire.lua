-- origin: decided
-- frames: 2
local null = MOAIJsonParser.JSON_NULL
local nullText = tostring(null)
print(getmetatable(null))
local temp = MOAIVec.temp
local a, b = temp(3, 4), temp(1, -2)
print(a + b, a - b, a * 2, 2 * a, a * b, a / 2, -a, a.x, a.y)
print(a:length(), a:dot(b), a:cross(b), a:distance(temp()), temp(0, 2):angle(), a:equals(temp(3, 4)))
print(a:withLength(10), a:limited(2.5), a:limited(9), temp():normalized(), a:perpendicular(), a:lerp(b, 0.5))
print(a:rotated(90):unpack())
print(tostring(null) == nullText, MOAIVec.isVector(null), (pcall(function() return null.x end)))

local function sum(count)
  local total = temp()
  for _ = 1, count do total = total + b end
  return total
end
if jit then jit.off(sum) end -- luacheck: ignore 113
collectgarbage("stop")
sum(1)
local before = collectgarbage("count")
local total = sum(1000000)
print(collectgarbage("count") - before, total.x)
collectgarbage("restart")

local kept = MOAIVec.box(a)
MOAICoroutine.new():run(function()
  local fresh = temp(1, 1)
  coroutine.yield()
  temp(5, 5)
  print(select(2, pcall(function() return fresh.x end)):match("this.*"))
  print(a, (pcall(MOAIVec.box, a)), kept + temp(1, 1))
  kept.x = 6
  print(kept:unbox())
  kept:store(kept / 2)
  print(kept, (pcall(function() temp().x = 1 end)))
end)
