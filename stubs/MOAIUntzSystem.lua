---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIUntzSystem : USLuaObject.Singleton
---@field RECORDABLE integer
MOAIUntzSystem = {}

---The output's sample rate.
---@return integer
function MOAIUntzSystem.getSampleRate() end

---The master volume.
---@return number
function MOAIUntzSystem.getVolume() end

---Opens the sound output. Only the first call counts.
---@param sampleRate? number # Default: 44100
function MOAIUntzSystem.initialize(sampleRate) end

---Has no effect; give the rate to initialize.
---@param sampleRate? number # Default: 44100
function MOAIUntzSystem.setSampleRate(sampleRate) end

---Sets the master volume, from 0 to 1.
---@param volume? number # Default: 1
function MOAIUntzSystem.setVolume(volume) end
