---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITexture : MOAITextureBase
local instance = {}

---Takes its pixels from a file name, MOAIImage, MOAIDataBuffer or stream.
---@param source any
---@param transform? number
function instance:load(source, transform) end

---@class MOAITexture.Class : USLuaObject.Class
---@field GL_DEPTH_COMPONENT16 integer
---@field GL_LINEAR integer
---@field GL_LINEAR_MIPMAP_LINEAR integer
---@field GL_LINEAR_MIPMAP_NEAREST integer
---@field GL_NEAREST integer
---@field GL_NEAREST_MIPMAP_LINEAR integer
---@field GL_NEAREST_MIPMAP_NEAREST integer
---@field GL_RGB5_A1 integer
---@field GL_RGBA4 integer
---@field GL_RGBA8 integer
---@field GL_STENCIL_INDEX8 integer
MOAITexture = {}

---Makes an instance.
---@return MOAITexture
function MOAITexture.new() end
