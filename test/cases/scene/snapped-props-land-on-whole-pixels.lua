-- frames: 20
local canvas = require "support.canvas"
local layer, viewport = canvas.open()
viewport:setFit(8, 8, MOAIViewport.FIT_INTEGER)
local deck, prop, camera = MOAIGfxQuad2D.new(), MOAIProp.new(), MOAICamera2D.new()
deck:setTexture(canvas.stripes({ 1, 0, 0 }))
deck:setRect(0, -4, 1, 4)
prop:setDeck(deck)
prop:setLoc(1.25, 0)
camera:setLoc(-0.125, 0)
layer:setCamera(camera)
layer:insertProp(prop)
MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 0, 1)

local function findLeftEdge()
  local image = canvas.nextFrame()
  for x = 0, 63 do
    if canvas.colorAt(image, x, 32) == "r" then return x end
  end
end

MOAICoroutine.new():run(function()
  print(findLeftEdge())
  layer:setPixelSnap(true)
  print(findLeftEdge(), prop:getLoc())

  -- It is the corner that lands there, on every path.
  deck:setRect(-0.5, -4, 0.5, 4)
  local plain = findLeftEdge()
  prop:setTexture(canvas.stripes({ 1, 0, 0 }))
  print(plain, findLeftEdge())
end)
