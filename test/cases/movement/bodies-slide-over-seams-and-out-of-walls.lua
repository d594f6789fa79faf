-- origin: decided
local geometry = require "support.geometry"
local BOX, CIRCLE = { width = 16, height = 16 }, { radius = 8 }

for _, origin in ipairs { 0, 100000 } do
  local floor = MOAISolids.new()
  for i = 0, 39 do floor:addRect(origin + i * 16, -8, 16, 16) end
  for _, shape in ipairs { BOX, CIRCLE } do
    local body = geometry.newBody(origin, 8)
    for _ = 1, 300 do floor:slide(body, 2, -2, shape) end
    print("over forty separate tiles", body:getLoc() - origin, select(2, body:getLoc()))
  end
end

local walls, grid = geometry.fromRows {
  "#######",
  "#.....#",
  "#######",
  "#######",
  "#######",
  "#######",
}
for _, shape in ipairs { BOX, CIRCLE } do
  local body = geometry.newBody(24, 72)
  print("along a corridor of its own width", walls:slide(body, 1000, 3, shape))
  print(body:getLoc())
  body:setLoc(56, 50)
  walls:slide(body, 0, 0, shape)
  print("from deep in the wall", body:getLoc())
end
local giant = geometry.newBody(56, 72)
walls:slide(giant, 0, 0, { radius = 20 })
print("too large for the corridor", giant:getLoc())

print("ray", walls:raycast(24, 72, 500, 72))
print("away from a surface", walls:raycast(96, 72, 50, 72))
grid:setTile(7, 5, 0)
print("after an edit", walls:raycast(24, 72, 500, 72))
local door = walls:addRect(104, 72, 16, 16)
print("a door", walls:cast(24, 72, 500, 72, { radius = 5 }))
walls:remove(door)
print("removed", walls:cast(24, 72, 500, 72, { radius = 5 }))

MOAISim.openWindow("props", 64, 64)
local layer = MOAIRenderMgr.addLayer()
local hero, crate = layer:addRect(24, 72, 10, 6, "#fff"), layer:addRect(70, 72, 8, 8, "#fff")
walls:addProp(hero)
walls:addProp(crate)
print("another prop, by their pictures' sizes", select(4, walls:slide(hero, 100, 0)) == crate, hero:getLoc())
print("a ray from a prop", select(5, walls:raycast(61, 72, 500, 72, hero)) == crate)
crate:destroy()
print("destroyed", walls:slide(hero, 100, 0), hero:getLoc())
