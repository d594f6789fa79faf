-- origin: decided
-- stderr: 1 GiB
-- Shapes may span the whole integer range; sizes past the limit are refused and change nothing.
local low, high = -2 ^ 31, 2 ^ 31 - 1
local image, source = MOAIImage.new(), MOAIImage.new()
image:init(4, 4)
source:init(4, 4)
source:fillRect(high, high, low, low, 1, 0, 0, 0)
print("rectangle", source:getColor32(3, 3))
image:fillCircle(0, 0, high, 0, 1, 0, 0)
print("circle", image:getColor32(3, 3))
image:copyBits(source, low, low, high, high, high, high)
image:bleedRect(low, low, high, high)
print("untouched", image:getColor32(3, 3))
image:copyRect(source, 0, 0, 4, 4, low, low, high, high)
print("enlarged", image:getColor32(3, 3))
image:init(20000, 20000)
image:init(-1, 4)
image:init(2, 2, 6)
print("kept", image:getSize())
print("refused", select("#", image:resize(2 ^ 30, 2 ^ 30)), select("#", image:convertColors(-1)),
  select("#", image:resizeCanvas(low, low, high, high)))
