-- A window of 32 x 32 pixels with its origin at the top left, for cases that check colours.
local stage = {}

MOAISim.openWindow("stage", 32, 32)
stage.viewport = MOAIViewport.new()
stage.viewport:setSize(32, 32)
stage.viewport:setScale(32, -32)
stage.viewport:setOffset(-1, 1)

local layer

-- The layer that is drawn, made at first use.
function stage.layer()
  if not layer then
    layer = MOAILayer2D.new()
    layer:setViewport(stage.viewport)
    MOAIRenderMgr.setRenderTable({ layer })
  end
  return layer
end

function stage.add(deck)
  local prop = MOAIProp2D.new()
  prop:setDeck(deck)
  stage.layer():insertProp(prop)
  return prop
end

-- Waits for a frame, and prints the colours at x, y, x, y, ...
function stage.look(label, ...)
  local image, points, done = MOAIImage.new(), { ... }, false
  MOAIRenderMgr.grabNextFrame(image, function() done = true end)
  repeat coroutine.yield() until done
  for i = 1, #points, 2 do
    label = label .. (" %.1f,%.1f,%.1f"):format(image:getRGBA(points[i], points[i + 1]))
  end
  print(label)
end

function stage.plainTexture(red, green, blue)
  local image, texture = MOAIImage.new(), MOAITexture.new()
  image:init(1, 1)
  image:setRGBA(0, 0, red, green, blue, 1)
  texture:load(image)
  return texture
end

return stage
