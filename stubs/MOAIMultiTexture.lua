---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIMultiTexture : MOAIGfxState
local instance = {}

---Replaces the slots with that many empty ones.
---@param count? integer # Default: 0
function instance:reserve(count) end

---Sets the texture of one unit, counting from 1.
---@param index number
---@param texture? MOAITextureBase
function instance:setTexture(index, texture) end

---@class MOAIMultiTexture.Class : USLuaObject.Class
MOAIMultiTexture = {}

---Makes an instance.
---@return MOAIMultiTexture
function MOAIMultiTexture.new() end
