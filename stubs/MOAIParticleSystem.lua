---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticleSystem : MOAIProp, MOAIAction
local instance = {}

---Makes a full system refuse new particles, not replace its oldest.
---@param cap? boolean # Default: true
function instance:capParticles(cap) end

---Makes a full system refuse new sprites, not replace its oldest.
---@param cap? boolean # Default: true
function instance:capSprites(cap) end

---Removes the sprites, but not the particles.
function instance:clearSprites() end

---Returns the state in a slot, if any.
---@param index number
---@return MOAIParticleState?
function instance:getState(index) end

---Returns whether no particle is alive.
---@return boolean
function instance:isIdle() end

---Adds a particle in state 1, and returns whether that worked.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param dx? number # Default: 0
---@param dy? number # Default: 0
---@return boolean
function instance:pushParticle(x, y, dx, dy) end

---Adds a sprite until the next update, and returns whether that worked.
---@param x number
---@param y number
---@param rot? number # Default: 0
---@param xScale? number # Default: 1
---@param yScale? number # Default: 1
---@return boolean
function instance:pushSprite(x, y, rot, xScale, yScale) end

---Kills all particles, and makes room for some with that many registers.
---@param nParticles integer
---@param particleSize integer
function instance:reserveParticles(nParticles, particleSize) end

---Removes all sprites, and makes room.
---@param nSprites integer
function instance:reserveSprites(nSprites) end

---Makes empty slots for states.
---@param nStates integer
function instance:reserveStates(nStates) end

---Gives the system its sprites' bounds, so that it can be culled.
---@param computeBounds? boolean # Default: false
function instance:setComputeBounds(computeBounds) end

---Sets the colour of the newest sprite.
---@param r number
---@param g number
---@param b number
---@param a number
function instance:setSpriteColor(r, g, b, a) end

---Sets the deck index of the newest sprite.
---@param index number
function instance:setSpriteDeckIdx(index) end

---Puts a state in a slot. Particles start in slot 1.
---@param index number
---@param state MOAIParticleState
function instance:setState(index, state) end

---Adds several particles at one place.
---@param total? integer # Default: 1
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param dx? number # Default: 0
---@param dy? number # Default: 0
function instance:surge(total, x, y, dx, dy) end

---@class MOAIParticleSystem.Class : MOAIProp.Class, MOAIAction.Class
MOAIParticleSystem = {}

---Makes an instance.
---@return MOAIParticleSystem
function MOAIParticleSystem.new() end
