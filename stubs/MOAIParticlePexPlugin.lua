---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticlePexPlugin : MOAIParticlePlugin
local instance = {}

---Returns the two factors for the system's setBlendMode.
---@return integer
---@return integer
function instance:getBlendMode() end

---Returns for how many seconds to emit; -1 is for ever.
---@return number
function instance:getDuration() end

---Returns the number for an emitter's setEmission.
---@return number
function instance:getEmission() end

---Returns the seconds for an emitter's setFrequency.
---@return number
function instance:getFrequency() end

---Returns the range for the state's setTerm.
---@return number
---@return number
function instance:getLifespan() end

---Returns how many particles and sprites to reserve.
---@return integer
function instance:getMaxParticles() end

---Returns the rectangle for an emitter's setRect.
---@return number
---@return number
---@return number
---@return number
function instance:getRect() end

---Returns the absolute path of the texture.
---@return string
function instance:getTextureName() end

---@class MOAIParticlePexPlugin.Class : USLuaObject.Class
MOAIParticlePexPlugin = {}

---Returns a plugin for a .pex file; nothing if it cannot be read.
---@param fileName string
---@return MOAIParticlePexPlugin?
function MOAIParticlePexPlugin.load(fileName) end

---Makes an instance.
---@return MOAIParticlePexPlugin
function MOAIParticlePexPlugin.new() end
