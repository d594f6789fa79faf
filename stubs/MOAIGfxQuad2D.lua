---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGfxQuad2D : MOAIDeck
local instance = {}

---Places the corners: left top, right top, right bottom, left bottom.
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
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
function instance:setRect(xMin, yMin, xMax, yMax) end

---Sets the UVs of setQuad's four corners.
---@param u0 number
---@param v0 number
---@param u1 number
---@param v1 number
---@param u2 number
---@param v2 number
---@param u3 number
---@param v3 number
function instance:setUVQuad(u0, v0, u1, v1, u2, v2, u3, v3) end

---Sets the UVs of setRect's two corners.
---@param uMin number
---@param vMin number
---@param uMax number
---@param vMax number
function instance:setUVRect(uMin, vMin, uMax, vMax) end

---Applies a transform's world matrix to every position, once.
---@param transform MOAITransform
function instance:transform(transform) end

---Applies a transform's world matrix to every UV, once.
---@param transform MOAITransform
function instance:transformUV(transform) end

---@class MOAIGfxQuad2D.Class : USLuaObject.Class
---@field FILTER_BILERP integer
---@field FILTER_POINT integer
MOAIGfxQuad2D = {}

---Makes an instance.
---@return MOAIGfxQuad2D
function MOAIGfxQuad2D.new() end
