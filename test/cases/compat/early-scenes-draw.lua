-- A plain transform is a camera once a game has made a call of Moai 0.x; the partition's early names.
-- origin: decided
-- frames: 10
-- stderr: must be a MOAICamera
local stage = require "support.stage"
local viewport, look, plainTexture = stage.viewport, stage.look, stage.plainTexture

MOAIGfxDevice.setClearDepth(true)
local layer, partition, camera = MOAILayer2D.new(), MOAIPartition.new(), MOAITransform.new()
partition:reserveLayers(1)
partition:setLayer(1, 64, 4, 4)
layer:setViewport(viewport)
layer:setPartition(partition)
layer:setCamera(camera)
MOAISim.pushRenderPass(layer)

local deck = MOAIGfxQuad2D.new()
deck:setTexture(plainTexture(1, 0, 0))
deck:setRect(0, 0, 8, 8)
for _, priority in ipairs { 3, 1, 2 } do
  local prop = MOAIProp2D.new()
  prop:setDeck(deck)
  prop:setPriority(priority)
  layer:insertProp(prop)
end

local function priorities(...)
  local text = ""
  for _, prop in ipairs { ... } do text = text .. prop:getPriority() end
  return text
end

MOAICoroutine.new():run(function()
  camera:setLoc(-8, 0)
  look("ignored", 4, 4, 12, 4)
  MOAISim.setClearColor(0, 0, 1, 1)
  layer:setCamera(camera)
  look("followed", 4, 4, 12, 4)
  camera:setLoc(-16, 0)
  look("moved", 4, 4, 20, 4)
  print(priorities(partition:sortedPropListForPoint(4, 4)), priorities(partition:sortedPropListForRect(9, 9, 7, 7)))
end)
