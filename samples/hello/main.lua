-- A spinning square that glides to wherever you click.
local WIDTH, HEIGHT = 640, 480

MOAISim.openWindow("Hello", WIDTH, HEIGHT)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.08, 0.09, 0.14, 1)

-- One unit is one pixel, and the origin is at the centre.
local viewport = MOAIViewport.new()
local function fitWindow(width, height)
  viewport:setSize(width, height)
  viewport:setScale(width, height)
end
fitWindow(WIDTH, HEIGHT)
MOAIGfxDevice.setListener(MOAIGfxDevice.EVENT_RESIZE, fitWindow)

local layer = MOAILayer2D.new()
layer:setViewport(viewport)
MOAIRenderMgr.pushRenderPass(layer)

local deck = MOAIScriptDeck.new()
deck:setRect(-64, -64, 64, 64)
deck:setDrawCallback(function()
  MOAIGfxDevice.setPenColor(1, 0.55, 0.2, 1)
  MOAIDraw.fillRect(-64, -64, 64, 64)
  MOAIGfxDevice.setPenColor(1, 0.95, 0.85, 1)
  MOAIDraw.fillCircle(24, 24, 20, 32)
end)

local square = MOAIProp2D.new()
square:setDeck(deck)
layer:insertProp(square)

MOAICoroutine.new():run(function()
  while true do
    MOAICoroutine.blockOnAction(square:moveRot(90, 1.5))
  end
end)

local device = MOAIInputMgr.device
local glide
device.mouseLeft:setCallback(function(down)
  if not down then return end
  if glide then glide:stop() end
  local x, y = layer:wndToWorld(device.pointer:getLoc())
  glide = square:seekLoc(x, y, 0.6, MOAIEaseType.EASE_IN)
end)
