---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIShaderMgr : USLuaObject.Singleton
---@field DECK2D_SHADER integer
---@field DECK2D_TEX_ONLY_SHADER integer
---@field FONT_SHADER integer
---@field LINE_SHADER integer
---@field MESH_SHADER integer
MOAIShaderMgr = {}

---Returns a built-in shader.
---@param shaderID number
---@return MOAIShader?
function MOAIShaderMgr.getShader(shaderID) end
