---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGridFancy : MOAIGrid
local instance = {}

---Sets every cell's alpha.
---@param value number
function instance:fillAlpha(value) end

---Sets every cell's palette number.
---@param value number
function instance:fillColor(value) end

---Sets every cell's scale.
---@param value number
function instance:fillScale(value) end

---Returns a cell's alpha.
---@param xTile number
---@param yTile number
---@return number
function instance:getAlpha(xTile, yTile) end

---Returns a cell's palette number.
---@param xTile number
---@param yTile number
---@return integer
function instance:getColor(xTile, yTile) end

---Returns a palette colour.
---@param index number
---@return number
---@return number
---@return number
---@return number
function instance:getPalette(index) end

---Returns a cell's scale.
---@param xTile number
---@param yTile number
---@return number
function instance:getScale(xTile, yTile) end

---Sets a cell's alpha.
---@param xTile number
---@param yTile number
---@param value number
function instance:setAlpha(xTile, yTile, value) end

---Sets a cell's palette number; 0 means no tint.
---@param xTile number
---@param yTile number
---@param value number
function instance:setColor(xTile, yTile, value) end

---Sets a palette colour.
---@param index number
---@param r number
---@param g number
---@param b number
---@param a? number # Default: 1
function instance:setPalette(index, r, g, b, a) end

---Sets a row's alphas, from the first column on.
---@param row number
---@param ... any
function instance:setRowAlpha(row, ...) end

---Sets a row's palette numbers, from the first column on.
---@param row number
---@param ... any
function instance:setRowColor(row, ...) end

---Sets a row's scales, from the first column on.
---@param row number
---@param ... any
function instance:setRowScale(row, ...) end

---Scales a cell's tile about its centre.
---@param xTile number
---@param yTile number
---@param value number
function instance:setScale(xTile, yTile, value) end

---@class MOAIGridFancy.Class : MOAIGrid.Class
MOAIGridFancy = {}

---Makes an instance.
---@return MOAIGridFancy
function MOAIGridFancy.new() end
