---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGfxQuadListDeck2D : MOAIDeck
local instance = {}

---Makes that many empty lists.
---@param nLists integer
function instance:reserveLists(nLists) end

---Makes that many pairs.
---@param nPairs integer
function instance:reservePairs(nPairs) end

---Makes that many position quads.
---@param nQuads integer
function instance:reserveQuads(nQuads) end

---Makes that many UV quads.
---@param nUVQuads integer
function instance:reserveUVQuads(nUVQuads) end

---Makes an item of consecutive pairs, later ones on top.
---@param index number
---@param basePairID number
---@param totalPairs integer
function instance:setList(index, basePairID, totalPairs) end

---Joins a UV quad and a position quad.
---@param index number
---@param uvQuadID number
---@param quadID number
function instance:setPair(index, uvQuadID, quadID) end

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

---Places the quad by two corners.
---@param index number
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
function instance:setRect(index, xMin, yMin, xMax, yMax) end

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

---Sets the UVs of setRect's two corners.
---@param index number
---@param uMin number
---@param vMin number
---@param uMax number
---@param vMax number
function instance:setUVRect(index, uMin, vMin, uMax, vMax) end

---Applies a transform's world matrix to every position, once.
---@param transform MOAITransform
function instance:transform(transform) end

---Applies a transform's world matrix to every UV, once.
---@param transform MOAITransform
function instance:transformUV(transform) end

---@class MOAIGfxQuadListDeck2D.Class : USLuaObject.Class
MOAIGfxQuadListDeck2D = {}

---Makes an instance.
---@return MOAIGfxQuadListDeck2D
function MOAIGfxQuadListDeck2D.new() end
