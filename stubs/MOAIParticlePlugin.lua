---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticlePlugin : USLuaObject
local instance = {}

---Returns the number of registers to give to reserveParticles.
---@return integer
function instance:getSize() end
