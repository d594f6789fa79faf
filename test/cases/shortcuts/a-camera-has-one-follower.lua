-- origin: decided
-- frames: 6
local camera, hero = MOAICamera2D.new(), MOAIProp2D.new()
hero:setLoc(7, 0)
local back
camera:follow(MOAIProp2D.new()):setListener(MOAIAction.EVENT_STOP, function() back = camera:follow(hero) end)
local other = camera:follow(MOAIProp2D.new())
print("from a stop listener", back:isActive(), other:isActive(), camera:getLoc())

other:pause()
other:start()
print("started while paused", back:isActive(), other:isActive())

camera:follow(hero, { lag = 1 })
camera:setLoc(0 / 0, 0)
MOAICoroutine.spawn(function()
  MOAICoroutine.wait(0.03)
  print("after a NaN", camera:getLoc())
end)
