-- origin: decided
-- frames: 60
local buffer = MOAIUntzSampleBuffer.new()
buffer:prepareBuffer(1, 2205, 44100)
local sound, END = MOAIUntzSound.new(), MOAIUntzSound.EVENT_END
sound:load(buffer)

MOAICoroutine.spawn(function()
  local ends = 0
  sound:setListener(END, function(ended)
    ends = ends + 1
    print("end", ends, ended:getStatus() == MOAIUntzSound.ENDED)
    if ends == 1 then ended:play() end
  end)
  sound:play()
  MOAICoroutine.wait(0.3)

  sound:play()
  sound:stop()
  MOAICoroutine.callInScope(function()
    sound:playVoice():setListener(END, function() print("wrong: its scope had stopped") end)
  end)
  sound:playVoice():setListener(END, function() print("a voice with no reference") end)
  collectgarbage()
  MOAICoroutine.wait(0.3)
  print("a stop is no end", ends, sound:getStatus() == MOAIUntzSound.STOPPED)

  local hit = MOAIUntzSystem.playSound("assets/tone.wav", { at = { 100, 0 }, range = 300, volume = 0.5, pitch = 2 })
  print("options", hit:getVolume(), hit:getPitch(), hit:isPlaying())
end)
