-- Depends on all that a replay has to bring back, and prints a summary at its end.
MOAISim.openWindow("replay", 160, 120)
math.randomseed(os.time() + os.clock() * 1e6)
local layer, world = MOAIRenderMgr.addLayer(), MOAIBox2DWorld.new()
world:setGravity(0, -300)
world:setUnitsToMeters(1 / 20)
world:start()
world:addBody(MOAIBox2DBody.STATIC):addRect(-80, -60, 80, -50)

local sound = MOAIResourceMgr.get("tone.ogg")
sound:play()
local visits = (MOAISaveData.read("visits") or 0) + 1
MOAISaveData.write("visits", visits)
layer:addText(visits .. MOAIEnvironment.generateGUID():sub(1, 4), 0, 40)
MOAIResourcePackage.new({ "*.png" }):load():setListener(MOAIAction.EVENT_STOP, function()
  layer:addSprite("glow.png", math.random(-60, 60), 0)
end)

local boxes, log = {}, {}
MOAIInputMgr.bindButton("drop", "space", "mouseLeft"):setCallback(function(down)
  if not down then return end
  local x = layer:wndToWorld(MOAIInputMgr.device.pointer:getLoc())
  for _ = 1, 5 do
    local body = world:addBody(MOAIBox2DBody.DYNAMIC, x + MOAIMath.randSFMT(-9, 9), math.random(50))
    body:addRect(-4, -4, 4, 4):setDensity(1)
    body:resetMassData()
    layer:addRect(0, 0, 8, 8, "#ff8a2f"):setParent(body)
    boxes[body] = {}
  end
  for body in pairs(boxes) do body:applyLinearImpulse(math.random(-20, 20), 0) end
  layer:addEffect("fountain.pex", x, 0)
  log[#log + 1] = MOAISim.getDeviceTime() + sound:getPosition()
  print("dropped", #log)
end)
MOAISim.setListener(MOAISim.EVENT_FOCUS, function() math.random() end)
MOAIGfxDevice.setListener(MOAIGfxDevice.EVENT_RESIZE, function(...) print("size", ...) end)
MOAISim.setListener(MOAISim.EVENT_FINALIZE, function()
  print(visits, MOAISim.getElapsedTime(), os.time(), unpack(log))
end)
print("ready")
