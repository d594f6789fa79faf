---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITransformBase : MOAINode
local instance = {}

---Returns the model's x axis in the world, of length 1.
---@return number
---@return number
---@return number
function instance:getWorldDir() end

---Returns the model's origin in the world.
---@return number
---@return number
---@return number
function instance:getWorldLoc() end

---Returns 90 degrees less the angle in the world.
---@return number
function instance:getWorldRot() end

---Returns the lengths of the model's axes in the world.
---@return number
---@return number
---@return number
function instance:getWorldScl() end
