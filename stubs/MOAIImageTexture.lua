---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIImageTexture : MOAITextureBase, MOAIImage
local instance = {}

---The width and height in pixels.
---@return integer
---@return integer
function instance:getSize() end

---Shows the image's edits from the next draw on.
function instance:invalidate() end

---@class MOAIImageTexture.Class : MOAIImage.Class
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
MOAIImageTexture = {}

---Makes an instance.
---@return MOAIImageTexture
function MOAIImageTexture.new() end
