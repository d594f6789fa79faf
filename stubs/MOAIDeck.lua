---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIDeck : USLuaObject
local instance = {}

---Takes every item's box from another deck.
---@param boundsDeck? MOAIBoundsDeck
function instance:setBoundsDeck(boundsDeck) end

---Replaces the deck's default shader.
---@param shader? MOAIShader
function instance:setShader(shader) end

---Sets the texture, loading it if need be, and returns it.
---@param texture? any
---@param transform? number
---@return MOAIGfxState?
function instance:setTexture(texture, transform) end
