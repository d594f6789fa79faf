---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIClearableView : USLuaObject
local instance = {}

---Clears to a colour, or to a MOAIColor, before drawing; no arguments turns that off.
---@param redOrColor? any
---@param green? number # Default: 0
---@param blue? number # Default: 0
---@param alpha? number # Default: 1
function instance:setClearColor(redOrColor, green, blue, alpha) end

---Sets whether depth is cleared before drawing.
---@param clear? boolean # Default: false
function instance:setClearDepth(clear) end
