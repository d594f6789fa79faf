---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITextureBase : MOAIGfxState, MOAIGfxResource
local instance = {}

---Returns the width and height in pixels.
---@return integer
---@return integer
function instance:getSize() end

---Empties the texture and frees its memory.
function instance:release() end

---Sets how the texture is sampled when shrunk, and when enlarged.
---@param min number
---@param mag? number
function instance:setFilter(min, mag) end

---Makes the texture repeat, or clamp to its edge.
---@param wrap boolean
function instance:setWrap(wrap) end
