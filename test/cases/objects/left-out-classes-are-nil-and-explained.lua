-- Tests for a missing class stay false; using it says why it is missing.
-- origin: decided
-- exit: 1
-- stderr: Tuff leaves out MOAIFmodExSound: FMOD is proprietary
print(MOAIFmodExSound, MOAIParser, MOAIAppIOS, getmetatable(_G))
MOAIFmodExSound.new()
