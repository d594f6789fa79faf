---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGridDeck2D : MOAIDeck
local instance = {}

---Makes that many empty brushes.
---@param nBrushes integer
function instance:reserveBrushes(nBrushes) end

---Makes an item of a block of cells, with its low corner at the offset.
---@param index number
---@param xTile number
---@param yTile number
---@param width integer
---@param height integer
---@param xOff? number # Default: 0
---@param yOff? number # Default: 0
function instance:setBrush(index, xTile, yTile, width, height, xOff, yOff) end

---Sets the deck that draws the tiles.
---@param deck? MOAIDeck
function instance:setDeck(deck) end

---Sets the grid that brushes are cut from.
---@param grid? MOAIGrid
function instance:setGrid(grid) end

---Sets a remapper for the tiles.
---@param remapper? MOAIDeckRemapper
function instance:setRemapper(remapper) end

---@class MOAIGridDeck2D.Class : USLuaObject.Class
MOAIGridDeck2D = {}

---Makes an instance.
---@return MOAIGridDeck2D
function MOAIGridDeck2D.new() end
