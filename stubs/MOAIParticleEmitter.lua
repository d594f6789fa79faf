---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticleEmitter : MOAITransform, MOAIAction
local instance = {}

---Sets the range of launch directions, in degrees.
---@param min number
---@param max number
function instance:setAngle(min, max) end

---Sets the range of particles in a burst.
---@param min integer
---@param max? integer
function instance:setEmission(min, max) end

---Sets the range of launch speeds.
---@param min number
---@param max? number
function instance:setMagnitude(min, max) end

---Emits from a disc, or with two radii from a ring.
---@param radius number
---@param outerRadius? number
function instance:setRadius(radius, outerRadius) end

---Emits from a rectangle.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
function instance:setRect(xMin, yMin, xMax, yMax) end

---Sets the system that gets the particles.
---@param system? MOAIParticleSystem
function instance:setSystem(system) end

---Emits some particles, by default one burst.
---@param total? integer
function instance:surge(total) end
