---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIEaseType : USLuaObject.Singleton
---@field EASE_IN integer
---@field EASE_OUT integer
---@field FLAT integer
---@field LINEAR integer
---@field SHARP_EASE_IN integer
---@field SHARP_EASE_OUT integer
---@field SHARP_SMOOTH integer
---@field SMOOTH integer
---@field SOFT_EASE_IN integer
---@field SOFT_EASE_OUT integer
---@field SOFT_SMOOTH integer
MOAIEaseType = {}
