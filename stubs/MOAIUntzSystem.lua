---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIUntzSystem : USLuaObject.Singleton
---@field RECORDABLE integer
MOAIUntzSystem = {}

---Returns the bus of playMusic.
---@return MOAIUntzBus
function MOAIUntzSystem.getMusicBus() end

---The output's sample rate.
---@return integer
function MOAIUntzSystem.getSampleRate() end

---Returns the bus of playSound.
---@return MOAIUntzBus
function MOAIUntzSystem.getSoundBus() end

---The master volume.
---@return number
function MOAIUntzSystem.getVolume() end

---Opens the sound output. Only the first call counts.
---@param sampleRate? number # Default: 44100
function MOAIUntzSystem.initialize(sampleRate) end

---Loops a file in place of the present music; nil is silence. Returns the sound.
---@param path? string
---@param fadeSeconds? number # Default: 0.5
---@return MOAIUntzSound?
function MOAIUntzSystem.playMusic(path, fadeSeconds) end

---Plays a file once, over whatever else is playing. Returns the voice.
---@param path string
---@param volume? number # Default: 1
---@param pitch? number # Default: 1
---@return MOAIUntzSound?
function MOAIUntzSystem.playSound(path, volume, pitch) end

---Has no effect; give the rate to initialize.
---@param sampleRate? number # Default: 44100
function MOAIUntzSystem.setSampleRate(sampleRate) end

---Sets the master volume, from 0 to 1.
---@param volume? number # Default: 1
function MOAIUntzSystem.setVolume(volume) end
