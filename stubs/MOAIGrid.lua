---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGrid : MOAIGridSpace
local instance = {}

---Clears bits of a cell's index.
---@param xTile number
---@param yTile number
---@param mask number
function instance:clearTileFlags(xTile, yTile, mask) end

---Sets every cell's index.
---@param value number
function instance:fill(value) end

---Returns a cell's index, flags included; 0 outside the grid.
---@param xTile number
---@param yTile number
---@return integer
function instance:getTile(xTile, yTile) end

---Returns the bits of a cell's index that are in the mask.
---@param xTile number
---@param yTile number
---@param mask number
---@return integer
function instance:getTileFlags(xTile, yTile, mask) end

---Sets a row's indices, from the first column on.
---@param row number
---@param ... any
function instance:setRow(row, ...) end

---Sets a cell's index, flags included.
---@param xTile number
---@param yTile number
---@param value number
function instance:setTile(xTile, yTile, value) end

---Sets bits of a cell's index.
---@param xTile number
---@param yTile number
---@param mask number
function instance:setTileFlags(xTile, yTile, mask) end

---Reads every index, 32 bits each, and returns the bytes read.
---@param stream MOAIStream
---@return integer
function instance:streamTilesIn(stream) end

---Writes every index, 32 bits each, and returns the bytes written.
---@param stream MOAIStream
---@return integer
function instance:streamTilesOut(stream) end

---Inverts bits of a cell's index.
---@param xTile number
---@param yTile number
---@param mask number
function instance:toggleTileFlags(xTile, yTile, mask) end

---@class MOAIGrid.Class : MOAIGridSpace.Class
MOAIGrid = {}

---Makes an instance.
---@return MOAIGrid
function MOAIGrid.new() end
