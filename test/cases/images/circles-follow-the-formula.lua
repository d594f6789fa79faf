-- origin: decided
-- A disc has exactly the pixels of the midpoint rule, wherever it lies and however large it is.
local function inside(dx, dy, radius)
  local major, minor = math.max(dx, dy), math.min(dx, dy)
  return major == 0 or major * major - major + minor * minor < radius * radius
end
local image = MOAIImage.new()
for _, disc in ipairs({ { 8, 8, 0 }, { 8, 8, 1 }, { 8, 8, 6 }, { -3, 14, 9 }, { 1000008, 8, 1000000 } }) do
  local cx, cy, radius = unpack(disc)
  image:init(16, 16)
  image:fillCircle(cx, cy, radius, 1, 1, 1, 1)
  local wrong = 0
  for y = 0, 15 do
    for x = 0, 15 do
      local filled = image:getColor32(x, y) ~= 0
      if filled ~= inside(math.abs(x - cx), math.abs(y - cy), radius) then wrong = wrong + 1 end
    end
  end
  print("radius " .. radius, "wrong pixels", wrong)
end
