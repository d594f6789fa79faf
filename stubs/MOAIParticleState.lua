---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticleState : USLuaObject
local instance = {}

---Removes all forces.
function instance:clearForces() end

---Adds a force.
---@param force MOAIParticleForce
function instance:pushForce(force) end

---Sets the share of speed that is lost in a second.
---@param damping number
function instance:setDamping(damping) end

---Sets the script that runs as a particle enters the state, and freezes it.
---@param script? MOAIParticleScript
function instance:setInitScript(script) end

---Sets the range that a particle's mass is drawn from.
---@param minMass number
---@param maxMass? number
function instance:setMass(minMass, maxMass) end

---Sets the state that follows; with none, particles die.
---@param next? MOAIParticleState
function instance:setNext(next) end

---Sets native code that moves and draws particles.
---@param plugin? MOAIParticlePlugin
function instance:setPlugin(plugin) end

---Sets the script that runs in every update, and freezes it.
---@param script? MOAIParticleScript
function instance:setRenderScript(script) end

---Sets for how many seconds a particle stays in the state.
---@param minTerm number
---@param maxTerm? number
function instance:setTerm(minTerm, maxTerm) end

---@class MOAIParticleState.Class : USLuaObject.Class
MOAIParticleState = {}

---Makes an instance.
---@return MOAIParticleState
function MOAIParticleState.new() end
