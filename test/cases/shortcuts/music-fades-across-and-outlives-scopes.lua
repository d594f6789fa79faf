-- origin: decided
-- frames: 310
-- tolerance: 0.04
-- stderr: is not a sound
local playMusic, playSound = MOAIUntzSystem.playMusic, MOAIUntzSystem.playSound

MOAICoroutine.spawn(function()
  local first, effect = MOAICoroutine.callInScope(function()
    return playMusic("assets/tone.ogg", 0.5), playSound("assets/tone.wav", 0.5, 2)
  end)
  print("effect", effect:getVolume(), effect:getPitch(), effect:getBus() == MOAIUntzSystem.getSoundBus())
  MOAICoroutine.wait(0.05)
  print("after the scope", first:isPlaying(), effect:isPlaying())
  MOAICoroutine.wait(first:getLength() + 0.5)
  print("looping", first:isPlaying(), first:getVolume(), first:getBus() == MOAIUntzSystem.getMusicBus())
  local position = first:getPosition()
  print("the same goes on", playMusic("assets/tone.ogg") == first, first:getPosition() == position)

  local second = playMusic("assets/tone.wav", 0.5)
  MOAICoroutine.wait(0.25)
  print("half way", first:getVolume(), second:getVolume())
  playMusic("assets/tone.ogg", 0.5)
  MOAICoroutine.wait(0.6)
  print("brought back", first:isPlaying(), first:getVolume(), second:isPlaying())
  print("refused", playMusic("assets/quad.png"), playSound("missing.ogg"), first:isPlaying())
  playMusic(nil, 0)
  print("silence", first:isPlaying())

  playMusic("assets/tone.ogg")
  playMusic("assets/tone.wav")
  playMusic("assets/tone.ogg")
  MOAICoroutine.wait(0.6)
  print("back within a step", first:isPlaying(), first:getVolume())
  effect = playSound("assets/tone.wav", 0.5)
  print("former music as an effect", effect:getVolume(), effect:getBus() == MOAIUntzSystem.getSoundBus())
end)
