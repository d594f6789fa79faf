---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIParticleCallbackPlugin : MOAIParticlePlugin
local instance = {}

---@class MOAIParticleCallbackPlugin.Class : USLuaObject.Class
MOAIParticleCallbackPlugin = {}

---Makes an instance.
---@return MOAIParticleCallbackPlugin
function MOAIParticleCallbackPlugin.new() end
