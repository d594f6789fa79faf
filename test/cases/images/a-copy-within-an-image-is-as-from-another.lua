-- origin: decided
local SIDE = 12
local state = 1
local function random(low, high)
  state = state * 16807 % 2147483647
  return low + state % (high - low + 1)
end

local agreed = 0
for trial = 1, 300 do
  local image = MOAIImage.new()
  image:init(SIDE, SIDE)
  for at = 0, SIDE * SIDE - 1 do image:setColor32(at % SIDE, math.floor(at / SIDE), random(0, 2 ^ 30)) end
  local source, expected, arguments = image:copy(), image:copy(), {}
  for index = 1, 8 do arguments[index] = random(-4, SIDE + 4) end
  arguments[9] = trial % 2 == 0 and MOAIImage.FILTER_LINEAR or MOAIImage.FILTER_NEAREST
  expected:copyRect(source, unpack(arguments))
  image:copyRect(image, unpack(arguments))
  local isSame = true
  for at = 0, SIDE * SIDE - 1 do
    local x, y = at % SIDE, math.floor(at / SIDE)
    isSame = isSame and image:getColor32(x, y) == expected:getColor32(x, y)
  end
  agreed = agreed + (isSame and 1 or 0)
end
print(agreed)
