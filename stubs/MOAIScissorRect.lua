---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIScissorRect : MOAITransform
local instance = {}

---Returns the rectangle as it was set.
---@return number
---@return number
---@return number
---@return number
function instance:getRect() end

---Sets the rectangle, in model space.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
function instance:setRect(x1, y1, x2, y2) end

---Clips this rectangle by another.
---@param parent? MOAIScissorRect
function instance:setScissorRect(parent) end

---@class MOAIScissorRect.Class : MOAITransform.Class
MOAIScissorRect = {}

---Makes an instance.
---@return MOAIScissorRect
function MOAIScissorRect.new() end
