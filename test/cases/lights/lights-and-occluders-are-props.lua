-- origin: decided
-- frames: 150
-- tolerance: 2
local looks, write = require "support.looks", require "support.write"
MOAISim.openWindow("case", 128, 128)
write("room.tmx", [[
<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
 <objectgroup name="walls"><object id="1" x="20" y="-10" width="8" height="84"/></objectgroup>
</map>]])

local function stage()
  local world = MOAIRenderMgr.addLayer()
  world:addRect(0, 0, 128, 128, "#666")
  return world, MOAIRenderMgr.addLights(nil, { ambient = "#404040" })
end
local function show(name, x, y) print(name, (looks.at(looks.frame(), x, y))) end
local even = { falloff = 0, softness = 0, intensity = 0.75 }

looks.run(function()
  local _, lights = stage()
  show("ambient", 0, 0)
  local light = lights:addLight(0, 0, 30, "#fff", even)
  show("lit", 20, 0)
  show("out of reach", 40, 0)
  MOAICoroutine.blockOnAction(light:seekRadius(60, 0.05))
  show("wider", 40, 0)
  light:setIntensity(5)
  show("at most twice as bright", 40, 0)
  light:setOptions({ cone = 90, intensity = 0.75 })
  light:setRot(90)
  show("in the cone", 0, 40)
  show("beside it", 40, 0)
  light:destroy()
  show("destroyed", 0, 40)
  lights:addRect(0, 0, 9, 9, "#fff")
  show("a prop that glows", 0, 0)
  MOAICoroutine.blockOnAction(lights:seekAmbient("#000", 0.05))
  show("night", 40, 0)
  lights:setOpacity(0.5)
  show("half faded", 40, 0)
  looks.refusal(lights.addLight, lights, 0, 0, -1)
  looks.refusal(lights.addOccluders, lights, { { shape = "star" } })
  looks.refusal(lights.addOccluder, lights, MOAITransform.new())
end, function()
  local world, lights = stage()
  local light, crate = lights:addLight(0, 0, 100, "#fff", even), world:addRect(20, 0, 10, 10, "#666")
  lights:addOccluder(crate)
  show("behind a crate", 50, 0)
  show("the crate", 20, 0)
  crate:setScl(-1, 1)
  show("mirrored", 50, 0)
  light:setLoc(20, 0)
  show("a light in the crate", 50, 0)
  light:setLoc(0, 0)
  crate:destroy()
  show("destroyed", 50, 0)
  print("only the light is left", lights:getPartition():propList() == light)

  local map = assert(MOAITileMap.load("room.tmx"))
  local x, y = unpack(map:getShapes("walls")[1].points)
  light:setLoc(0, y > 32 and y - 42 or y + 42)
  for _, walls in ipairs({ { map, "walls" }, { map:getShapes("walls") } }) do
    local occluder = lights:addOccluders(unpack(walls))
    show("behind a map's wall", x + 25, select(2, light:getLoc()))
    occluder:destroy()
    show("without it", x + 25, select(2, light:getLoc()))
  end
end, function()
  print("nothing is left", #MOAIRenderMgr.getRenderTable() == 0)
end)
