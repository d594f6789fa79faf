-- Prints every event that a window delivers.
MOAISim.openWindow("Echo ✓", 200, 100)
MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 1, 1)

for _, name in ipairs({ "keyboard", "pointer", "mouseLeft", "mouseMiddle", "mouseRight", "mouseWheel" }) do
  MOAIInputMgr.device[name]:setCallback(function(...) print(name, ...) end)
end
MOAIGfxDevice.setListener(MOAIGfxDevice.EVENT_RESIZE, function(width, height)
  print("resize", width, height, MOAIEnvironment.horizontalResolution, MOAIEnvironment.verticalResolution)
end)
MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() print("finalize") end)
