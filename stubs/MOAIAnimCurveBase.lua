---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIAnimCurveBase : MOAINode
local instance = {}

---Returns the time from the first key to the last.
---@return number
function instance:getLength() end

---Discards the keys and makes room for new ones.
---@param nKeys integer
function instance:reserveKeys(nKeys) end

---Sets how the curve goes on beyond its keys.
---@param mode? number # Default: 0
function instance:setWrapMode(mode) end
