---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIFrameBufferTexture : MOAIFrameBuffer, MOAITextureBase
local instance = {}

---Makes an 8-bit RGBA buffer, with depth and stencil if either format is given.
---@param width integer
---@param height integer
---@param colorFormat? number # Default: 0
---@param depthFormat? number # Default: 0
---@param stencilFormat? number # Default: 0
function instance:init(width, height, colorFormat, depthFormat, stencilFormat) end

---@class MOAIFrameBufferTexture.Class : MOAIFrameBuffer.Class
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
MOAIFrameBufferTexture = {}

---Makes an instance.
---@return MOAIFrameBufferTexture
function MOAIFrameBufferTexture.new() end
