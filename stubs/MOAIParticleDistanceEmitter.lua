---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticleDistanceEmitter : MOAIParticleEmitter
local instance = {}

---Starts the trail afresh, so that the emitter can jump without leaving one.
function instance:reset() end

---Sets the range of distances between bursts.
---@param min number
---@param max? number
function instance:setDistance(min, max) end

---@class MOAIParticleDistanceEmitter.Class : MOAITransform.Class, MOAIAction.Class
MOAIParticleDistanceEmitter = {}

---Makes an instance.
---@return MOAIParticleDistanceEmitter
function MOAIParticleDistanceEmitter.new() end
