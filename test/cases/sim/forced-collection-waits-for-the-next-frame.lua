-- origin: decided
-- frames: 2
MOAISim.setGCActive(false)
MOAICoroutine.new():run(function()
  collectgarbage("stop")
  MOAIAction.new():setFinalizer(function() print("collected") end)
  MOAISim.forceGC()
  print("requested")
  coroutine.yield()
  print("next frame")
end)
