---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIStretchPatch2D : MOAIDeck
local instance = {}

---Makes that many columns.
---@param nColumns integer
function instance:reserveColumns(nColumns) end

---Makes that many rows.
---@param nRows integer
function instance:reserveRows(nRows) end

---Makes that many items.
---@param nUVRects integer
function instance:reserveUVRects(nUVRects) end

---Sets a column's fraction of the width, and whether it stretches.
---@param index number
---@param weight number
---@param canStretch boolean
function instance:setColumn(index, weight, canStretch) end

---Places the patch as it is at scale 1.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
function instance:setRect(xMin, yMin, xMax, yMax) end

---Sets a row's fraction of the height, and whether it stretches.
---@param index number
---@param weight number
---@param canStretch boolean
function instance:setRow(index, weight, canStretch) end

---Sets an item's part of the texture.
---@param index number
---@param uMin number
---@param vMin number
---@param uMax number
---@param vMax number
function instance:setUVRect(index, uMin, vMin, uMax, vMax) end

---@class MOAIStretchPatch2D.Class : USLuaObject.Class
MOAIStretchPatch2D = {}

---Makes an instance.
---@return MOAIStretchPatch2D
function MOAIStretchPatch2D.new() end
