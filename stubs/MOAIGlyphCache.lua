---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGlyphCache : MOAIGlyphCacheBase
local instance = {}

---@class MOAIGlyphCache.Class : USLuaObject.Class
MOAIGlyphCache = {}

---Makes an instance.
---@return MOAIGlyphCache
function MOAIGlyphCache.new() end
