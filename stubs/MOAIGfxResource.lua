---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGfxResource : USLuaObject
local instance = {}

---Returns the frames since it was last drawn with.
---@return integer
function instance:getAge() end

---Frees its video memory until the next draw, if it is at least that old.
---@param age? number # Default: 0
---@return boolean
function instance:softRelease(age) end
