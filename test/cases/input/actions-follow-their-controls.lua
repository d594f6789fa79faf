-- frames: 14
local jump = MOAIInputMgr.bindButton("jump", MOAIKeyCode.SPACE, "pad.a", "mouseLeft")
local move = MOAIInputMgr.bindVector("move", "arrows", "pad.leftStick", "pad.dpad")
local frame = 0
jump:setCallback(function(down) print(frame + 1, "jump", down) end)
move:setCallback(function(x, y) print(frame + 1, "move", x, y) end)
MOAIInputMgr.setListener(MOAIInputMgr.EVENT_DEVICE_ADDED, function(pad) print("added", pad:getExtendedName()) end)
MOAIInputMgr.setListener(MOAIInputMgr.EVENT_DEVICE_REMOVED, function()
  print("removed", #MOAIInputMgr.getGamepads())
end)
MOAICoroutine.new():run(function()
  while true do
    frame = frame + 1
    if jump:down() then print(frame, "edge") end
    if frame == 10 then print("trigger", MOAIInputMgr.getGamepad().leftTrigger:getValue()) end
    coroutine.yield()
  end
end)
