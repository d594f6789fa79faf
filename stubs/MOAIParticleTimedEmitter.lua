---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticleTimedEmitter : MOAIParticleEmitter
local instance = {}

---Sets the range of seconds between bursts.
---@param min number
---@param max? number
function instance:setFrequency(min, max) end

---@class MOAIParticleTimedEmitter.Class : MOAITransform.Class, MOAIAction.Class
MOAIParticleTimedEmitter = {}

---Makes an instance.
---@return MOAIParticleTimedEmitter
function MOAIParticleTimedEmitter.new() end
