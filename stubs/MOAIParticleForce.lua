---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticleForce : MOAITransform
local instance = {}

---Pulls hardest at the centre, and not at all beyond the radius.
---@param radius number
---@param magnitude? number # Default: 0
function instance:initAttractor(radius, magnitude) end

---Pulls harder with distance, by the magnitude at the radius.
---@param radius number
---@param magnitude? number # Default: 0
function instance:initBasin(radius, magnitude) end

---Pushes the same way everywhere.
---@param x number
---@param y? number # Default: 0
function instance:initLinear(x, y) end

---Pulls towards the centre, equally hard everywhere.
---@param magnitude number
function instance:initRadial(magnitude) end

---Chooses FORCE, GRAVITY or OFFSET.
---@param type number
function instance:setType(type) end

---@class MOAIParticleForce.Class : MOAITransform.Class
---@field FORCE integer
---@field GRAVITY integer
---@field OFFSET integer
MOAIParticleForce = {}

---Makes an instance.
---@return MOAIParticleForce
function MOAIParticleForce.new() end
