-- origin: decided
local space = MOAICpSpace.new()
local ground, tiles = space:getStaticBody(), {}
for i = 1, 1000 do
  tiles[i] = ground:addRect(i * 10, 0, i * 10 + 9, 9)
  space:insertPrim(tiles[i])
end
-- Neither has yet been looked at.
space:removePrim(tiles[2])
space:removePrim(tiles[3])
space:insertPrim(tiles[3])

local missing = {}
for i, tile in ipairs(tiles) do
  if space:shapeForPoint(i * 10 + 5, 5) ~= tile then missing[#missing + 1] = i end
end
print(unpack(missing))
print(select("#", space:shapeListForPoint(35, 5)))
