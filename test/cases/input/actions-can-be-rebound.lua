-- frames: 8
-- stderr: "spcae" is not a control
local fire = MOAIInputMgr.bindButton("fire", "x", "pad2.rightTrigger")
print(table.concat(MOAIInputMgr.getBindings("fire"), ","))
print(MOAIInputMgr.bindButton("fire", "spcae"), #MOAIInputMgr.getBindings("fire"))
MOAIInputMgr.bindVector("move", "wasd")
print(MOAIInputMgr.getBindings("move")[1], MOAIInputMgr.getAction("fly"))
print(MOAIKeyCode.fromName("f1"), MOAIKeyCode.getName(335), MOAIKeyCode.fromName("nothing"))

fire:setCallback(function(down) print("fire", down) end)
MOAIInputMgr.captureControl(function(control)
  print("captured", control, MOAIInputMgr.bindButton("fire", control) == fire)
end)
MOAIInputMgr.device.keyboard:setCharCallback(function(character) print("typed", character) end)
