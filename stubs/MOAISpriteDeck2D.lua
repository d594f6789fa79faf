---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAISpriteDeck2D : MOAIGfxQuadDeck2D
local instance = {}

---Makes room for that many quads.
---@param count integer
function instance:reserveQuads(count) end

---Makes room for that many quads.
---@param count integer
function instance:reserveUVQuads(count) end

---Places the corners: left top, right top, right bottom, left bottom.
---@param index number
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
function instance:setQuad(index, x0, y0, x1, y1, x2, y2, x3, y3) end

---The same for the first quad.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
function instance:setQuad(x0, y0, x1, y1, x2, y2, x3, y3) end

---Places the quad by two corners.
---@param index number
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
function instance:setRect(index, xMin, yMin, xMax, yMax) end

---The same for the first quad.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
function instance:setRect(x0, y0, x1, y1) end

---Sets one of the textures that a shader reads.
---@param material number
---@param unit number
---@param texture MOAITextureBase
function instance:setTexture(material, unit, texture) end

---Sets the only texture, loading it if need be, and returns it.
---@param texture? any
---@param transform? number
---@return MOAIGfxState?
function instance:setTexture(texture, transform) end

---Sets the UVs of setQuad's four corners.
---@param index number
---@param u0 number
---@param v0 number
---@param u1 number
---@param v1 number
---@param u2 number
---@param v2 number
---@param u3 number
---@param v3 number
function instance:setUVQuad(index, u0, v0, u1, v1, u2, v2, u3, v3) end

---The same for the first quad.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
function instance:setUVQuad(x0, y0, x1, y1, x2, y2, x3, y3) end

---Sets the UVs of setRect's two corners.
---@param index number
---@param uMin number
---@param vMin number
---@param uMax number
---@param vMax number
function instance:setUVRect(index, uMin, vMin, uMax, vMax) end

---The same for the first quad.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
function instance:setUVRect(x0, y0, x1, y1) end

---@class MOAISpriteDeck2D.Class : MOAIGfxQuadDeck2D.Class
MOAISpriteDeck2D = {}

---Makes an instance.
---@return MOAISpriteDeck2D
function MOAISpriteDeck2D.new() end
