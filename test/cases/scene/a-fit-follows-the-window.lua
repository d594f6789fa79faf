MOAISim.openWindow("fit", 100, 70)
local viewport = MOAIViewport.new()
for _, fit in ipairs({ "FIT_LETTERBOX", "FIT_INTEGER", "FIT_EXPAND" }) do
  viewport:setFit(40, 20, MOAIViewport[fit])
  print(fit, viewport:getFrame())
  print("", viewport:getScale())
end

local layer = MOAILayer2D.new()
layer:setViewport(viewport:setFit(40, 20, MOAIViewport.FIT_INTEGER))
MOAISim.openWindow("fit", 200, 70)
print(viewport:getFrame())
print(layer:wndToWorld(160, 5))
MOAISim.openWindow("fit", 20, 20)
print(viewport:getFrame())
