---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGlyphCacheBase : USLuaObject
local instance = {}

---Sets the MOAIImage.COLOR_FMT_ of new pages; at first A_8.
---@param colorFmt number
function instance:setColorFormat(colorFmt) end
