-- As in OpenGL, a slanting line of width 8 covers 8 pixels of each column or row, not 8 across.
-- origin: decided
-- frames: 4
MOAISim.openWindow("gfx", 32, 32)
local viewport = MOAIViewport.new()
viewport:setSize(32, 32)
viewport:setScale(32, -32)
viewport:setOffset(-1, 1)

-- Waits for a frame, and prints the colours at x, y, x, y, ...
local function look(label, ...)
  local image, points, done = MOAIImage.new(), { ... }, false
  MOAIRenderMgr.grabNextFrame(image, function() done = true end)
  repeat coroutine.yield() until done
  for i = 1, #points, 2 do
    label = label .. (" %.1f,%.1f,%.1f"):format(image:getRGBA(points[i], points[i + 1]))
  end
  print(label)
end

local layer, deck, prop = MOAILayer2D.new(), MOAIScriptDeck.new(), MOAIProp2D.new()
layer:setViewport(viewport)
MOAISim.pushRenderPass(layer)
deck:setRect(0, 0, 32, 32)
deck:setDrawCallback(function()
  MOAIGfxDevice.setPenWidth(8)
  MOAIDraw.drawLine(0, 1, 32, 31)
end)
prop:setDeck(deck)
layer:insertProp(prop)

MOAICoroutine.new():run(function() look("column", 16, 11, 16, 13, 16, 19, 16, 21) end)
