-- 100 moving lights with soft shadows among 2,000 edges.
local common, stage, scene = require "common", require "moai.stage", require "logic.lights"

stage.layer:addRect(0, 0, common.WIDTH, common.HEIGHT)
local camera = MOAICamera2D.new()
camera:setScl(scene.zoom, scene.zoom)
local layer, props = MOAIRenderMgr.addLights(camera, { ambient = "#222" }), {}
layer:addOccluders(scene.boxes)
for i, light in ipairs(scene.lights) do props[i] = layer:addLight(0, 0, light.radius, light.color) end

stage.run(function(frame)
  for i, light in ipairs(scene.lights) do props[i]:setLoc(scene.place(light, frame)) end
end)
