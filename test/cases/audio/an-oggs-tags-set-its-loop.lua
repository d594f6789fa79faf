-- origin: decided
-- frames: 80
-- The file lasts a second at 8000 Hz, and has LOOPSTART=4000 and LOOPLENGTH=4000.
local function play(inMemory, looping)
  local sound = MOAIUntzSound.new()
  sound:load("assets/variants/loop-tags.ogg", inMemory)
  sound:setLooping(looping)
  sound:play()
  return sound
end

local decoded, streamed, once, overridden = play(true, true), play(false, true), play(true, false), play(true, true)
overridden:setLoopPoints(0.25, 1)
MOAICoroutine.spawn(function()
  MOAICoroutine.wait(1.1)
  print(("%.1f %.1f"):format(decoded:getPosition(), streamed:getPosition()))
  print("played once", not once:isPlaying())
  print("a script's points win", math.abs(overridden:getPosition() - 0.35) < 0.04)
end)
