---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIStaticGlyphCache : MOAIGlyphCacheBase
local instance = {}

---@class MOAIStaticGlyphCache.Class : USLuaObject.Class
MOAIStaticGlyphCache = {}

---Makes an instance.
---@return MOAIStaticGlyphCache
function MOAIStaticGlyphCache.new() end
