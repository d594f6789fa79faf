-- A galaxy of 24,000 particles. The pointer leaves a trail and draws the stars to it; a left click
-- sets off a firework, and the right button pushes the stars away.
local effects = require("effects")

local WIDTH, HEIGHT = 900, 600
local PULL, PUSH, REACH = 500, -5000, 220

MOAISim.openWindow("Particles: move the mouse, and try both buttons", WIDTH, HEIGHT)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.015, 0.015, 0.05, 1)

MOAIRenderMgr.getViewport():setFit(WIDTH, HEIGHT, MOAIViewport.FIT_EXPAND)
local layer = MOAIRenderMgr.addLayer()

-- Forces and emitters are transforms, so one parent carries them both.
local hand = MOAITransform2D.new()
local magnet = MOAIParticleForce.new()
magnet:setParent(hand)

effects.galaxy(layer, magnet)
local trail = effects.trail(layer)
trail:setParent(hand)
local firework = effects.fireworks(layer)

local device = MOAIInputMgr.device
local function setMagnet()
  magnet:initAttractor(REACH, device.mouseRight:isDown() and PUSH or PULL)
end

local pointerHasMoved = false
device.pointer:setCallback(function(x, y)
  hand:setLoc(layer:wndToWorld(x, y))
  if pointerHasMoved then return end
  pointerHasMoved = true
  trail:reset()
  setMagnet()
end)
device.mouseRight:setCallback(setMagnet)
device.mouseLeft:setCallback(function(down)
  if down then firework(hand:getLoc()) end
end)

MOAICoroutine.spawn(function()
  local side = 1
  while not pointerHasMoved do
    firework(side * math.random(280, 340), math.random(-160, 180))
    side = -side
    MOAICoroutine.wait(1.3)
  end
end)
