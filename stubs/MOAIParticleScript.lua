---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticleScript : USLuaObject
local instance = {}

---r0 = v0 + v1.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
function instance:add(r0, v0, v1) end

---r0, r1 = the unit vector at v0 degrees.
---@param r0? number # Default: 0
---@param r1? number # Default: 0
---@param v0? number # Default: 0
function instance:angleVec(r0, r1, v0) end

---r0 to r3 = the system's own red, green, blue and alpha.
---@param r0? number # Default: 0
---@param r1? number # Default: 0
---@param r2? number # Default: 0
---@param r3? number # Default: 0
function instance:color(r0, r1, r2, r3) end

---r0 = the cosine of v0 radians.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
function instance:cos(r0, v0) end

---r0 = v0 folded back and forth between v1 and v2.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
---@param v2? number # Default: 0
function instance:cycle(r0, v0, v1, v2) end

---r0 = v0 / v1.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
function instance:div(r0, v0, v1) end

---r0 = the value that eases from v0 to v1 over the term.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
---@param easeType? number # Default: 0
function instance:ease(r0, v0, v1, easeType) end

---Adds to r0 this update's part of an ease from v0 to v1.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
---@param easeType? number # Default: 0
function instance:easeDelta(r0, v0, v1, easeType) end

---r0 = v0 * v1.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
function instance:mul(r0, v0, v1) end

---r0, r1 = the vector v0, v1 at unit length.
---@param r0? number # Default: 0
---@param r1? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
function instance:norm(r0, r1, v0, v1) end

---r0 = a random number from v0 to v1.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
function instance:rand(r0, v0, v1) end

---r0, r1 = a random vector with a length from v0 to v1.
---@param r0? number # Default: 0
---@param r1? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
function instance:randVec(r0, r1, v0, v1) end

---r0 = v0.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
function instance:set(r0, v0) end

---Sets a live register at once.
---@param liveReg number
---@param value number
function instance:setReg(liveReg, value) end

---r0 = the sine of v0 radians.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
function instance:sin(r0, v0) end

---Starts a sprite, which the SPRITE_ registers then describe.
function instance:sprite() end

---r0 = v0 - v1.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
function instance:sub(r0, v0, v1) end

---r0 = the tangent of v0 radians.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
function instance:tan(r0, v0) end

---r0 = the fraction of the term that has passed.
---@param r0? number # Default: 0
function instance:time(r0) end

---r0 = the angle in degrees of the vector x = v1, y = v0.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
function instance:vecAngle(r0, v0, v1) end

---r0 = v0 wrapped into the range from v1 to v2.
---@param r0? number # Default: 0
---@param v0? number # Default: 0
---@param v1? number # Default: 0
---@param v2? number # Default: 0
function instance:wrap(r0, v0, v1, v2) end

---@class MOAIParticleScript.Class : USLuaObject.Class
---@field PARTICLE_DX number
---@field PARTICLE_DY number
---@field PARTICLE_X number
---@field PARTICLE_Y number
---@field SPRITE_BLUE number
---@field SPRITE_GLOW number
---@field SPRITE_GREEN number
---@field SPRITE_IDX number
---@field SPRITE_OPACITY number
---@field SPRITE_RED number
---@field SPRITE_ROT number
---@field SPRITE_X_LOC number
---@field SPRITE_X_SCL number
---@field SPRITE_Y_LOC number
---@field SPRITE_Y_SCL number
MOAIParticleScript = {}

---Makes an instance.
---@return MOAIParticleScript
function MOAIParticleScript.new() end

---Returns the operand for a number.
---@param value number
---@return number
function MOAIParticleScript.packConst(value) end

---Returns the operand for one of the 16 registers that all particles share.
---@param regIdx number
---@return number
function MOAIParticleScript.packLiveReg(regIdx) end

---Returns the operand for one of a particle's own registers.
---@param regIdx number
---@return number
function MOAIParticleScript.packReg(regIdx) end
