---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIDebugLines : USLuaObject.Singleton
---@field PARTITION_CELLS integer
---@field PARTITION_PADDED_CELLS integer
---@field PROP_MODEL_BOUNDS integer
---@field PROP_WORLD_BOUNDS integer
---@field TEXT_BOX integer
---@field TEXT_BOX_BASELINES integer
---@field TEXT_BOX_LAYOUT integer
MOAIDebugLines = {}

---Sets the width and colour of one kind of debug line, and shows it.
---@param style number
---@param width? number # Default: 1
---@param r? number # Default: 1
---@param g? number # Default: 1
---@param b? number # Default: 1
---@param a? number # Default: 1
function MOAIDebugLines.setStyle(style, width, r, g, b, a) end

---Shows or hides one kind of debug line.
---@param style number
---@param show? boolean # Default: true
function MOAIDebugLines.showStyle(style, show) end
