-- Touching tiles become one outline, which a box slides along; sensors are filled.
-- frames: 125
-- origin: decided
local content = require "support.content"
local TILES = [[
<tile id="1"><objectgroup><object x="0" y="8"><polygon points="0,0 8,0 8,-8"/></object></objectgroup></tile>
<tile id="2"><objectgroup><object x="0" y="4" width="8" height="4"/></objectgroup></tile>
<tile id="3" type="spikes"><properties><property name="sensor" type="bool" value="true"/></properties></tile>]]
local function list(label, columns, rows, csv)
  print(label)
  for _, shape in ipairs(content.map(columns, rows, content.layer("a", columns, rows, csv), TILES):getShapes("a")) do
    print("", shape.shape, shape.class, content.show(shape.points))
  end
end
list("slope, block, slab", 3, 1, "2,1,3")
list("mirrored slope", 2, 1, "1,2147483650")
list("ring", 3, 3, "1,1,1, 1,0,1, 1,1,1")
list("corner to corner", 2, 2, "1,0, 0,1")
list("sensors", 2, 1, "4,4")

local map = content.map(40, 2, content.layer("floor", 40, 2, ("0,"):rep(40) .. ("1,"):rep(40)) .. [[
<objectgroup name="things">
 <object id="1" type="zone" x="100" y="-50"><polygon points="0,0 60,0 60,60 40,60 40,20 0,20"/>
  <properties><property name="sensor" type="bool" value="true"/></properties></object>
 <object id="2" type="ball" x="400" y="0" width="10" height="10"><ellipse/></object>
 <object id="3" x="0" y="0"><point/></object>
 <object id="4" type="speck" x="500" y="0" width="0.001" height="0.001"/>
</objectgroup>]], TILES)
print(content.show(map:getShapes("things")[2]))
local world = MOAIBox2DWorld.new()
world:setUnitsToMeters(1 / 8)
world:setGravity(0, -400)
world:start()
local floor, things = map:addBodies(world, "floor"), map:addBodies(world, "things")
print(#floor, #floor[1].fixtures)
for _, body in ipairs(things) do print(body.class, body.object.id, #body.fixtures, body:getPosition()) end

local function addBox(x, y)
  local body = world:addBody(MOAIBox2DBody.DYNAMIC, x, y)
  local fixture = body:addRect(-3, -3, 3, 3)
  fixture:setFriction(0)
  body:setFixedRotation(true)
  return body, fixture
end
local slider = addBox(10, 11.2)
slider:setLinearVelocity(100, 0)
for _, x in ipairs { 150, 120 } do -- Wholly within the zone's leg, and in the notch beside it.
  select(2, addBox(x, 30)):setCollisionHandler(function(_, _, other)
    if other.class == "zone" then print("sensed at", x) end
  end, MOAIBox2DArbiter.BEGIN)
end
MOAICoroutine.new():run(function()
  content.wait(1)
  things[1]:destroy()
  content.wait(59)
  print(("%.0f"):format((slider:getLinearVelocity())), ("%.0f"):format(select(2, slider:getPosition())))
end)
