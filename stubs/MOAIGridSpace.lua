---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGridSpace : USLuaObject
local instance = {}

---Returns the column and row of an address, wrapped into the grid.
---@param cellAddr number
---@return integer
---@return integer
function instance:cellAddrToCoord(cellAddr) end

---Returns a cell's address, wrapped into the grid.
---@param xTile number
---@param yTile number
---@return integer
function instance:getCellAddr(xTile, yTile) end

---Returns a cell's width and height.
---@return number
---@return number
function instance:getCellSize() end

---Returns a tile's offset within its cell.
---@return number
---@return number
function instance:getOffset() end

---Returns the number of columns and rows.
---@return integer
---@return integer
function instance:getSize() end

---Returns a point of a tile in model space, by default its centre.
---@param xTile number
---@param yTile number
---@param position? number # Default: 8
---@return number
---@return number
function instance:getTileLoc(xTile, yTile, position) end

---Returns a tile's width and height.
---@return number
---@return number
function instance:getTileSize() end

---Lays out point-topped hexagons.
---@param width integer
---@param height integer
---@param tileWidth? number # Default: 1
---@param tileHeight? number # Default: 1
---@param xGutter? number # Default: 0
---@param yGutter? number # Default: 0
function instance:initAxialHexGrid(width, height, tileWidth, tileHeight, xGutter, yGutter) end

---Lays out diamonds in staggered rows.
---@param width integer
---@param height integer
---@param tileWidth? number # Default: 1
---@param tileHeight? number # Default: 1
---@param xGutter? number # Default: 0
---@param yGutter? number # Default: 0
function instance:initDiamondGrid(width, height, tileWidth, tileHeight, xGutter, yGutter) end

---Lays out flat-topped hexagons in staggered rows.
---@param width integer
---@param height integer
---@param radius? number # Default: 1
---@param xGutter? number # Default: 0
---@param yGutter? number # Default: 0
function instance:initHexGrid(width, height, radius, xGutter, yGutter) end

---Lays out slanted tiles.
---@param width integer
---@param height integer
---@param tileWidth? number # Default: 1
---@param tileHeight? number # Default: 1
---@param xGutter? number # Default: 0
---@param yGutter? number # Default: 0
function instance:initObliqueGrid(width, height, tileWidth, tileHeight, xGutter, yGutter) end

---Lays out rectangular tiles.
---@param width integer
---@param height integer
---@param tileWidth? number # Default: 1
---@param tileHeight? number # Default: 1
---@param xGutter? number # Default: 0
---@param yGutter? number # Default: 0
function instance:initRectGrid(width, height, tileWidth, tileHeight, xGutter, yGutter) end

---Returns the address of the cell that owns a point, wrapped into the grid.
---@param x number
---@param y number
---@return integer
function instance:locToCellAddr(x, y) end

---Returns the column and row that own a point, inside the grid or not.
---@param x number
---@param y number
---@return integer
---@return integer
function instance:locToCoord(x, y) end

---Draws the grid endlessly along an axis.
---@param repeatX? boolean # Default: true
---@param repeatY? boolean
function instance:setRepeat(repeatX, repeatY) end

---Changes the shape and keeps the sizes.
---@param shape? number # Default: 0
function instance:setShape(shape) end

---Sets the number of cells, their size and the tile's place in each.
---@param width integer
---@param height integer
---@param cellWidth? number # Default: 1
---@param cellHeight? number # Default: 1
---@param xOff? number # Default: 0
---@param yOff? number # Default: 0
---@param tileWidth? number
---@param tileHeight? number
function instance:setSize(width, height, cellWidth, cellHeight, xOff, yOff, tileWidth, tileHeight) end

---Wraps a column and row into the grid.
---@param xTile number
---@param yTile number
---@return integer
---@return integer
function instance:wrapCoord(xTile, yTile) end

---@class MOAIGridSpace.Class : USLuaObject.Class
---@field AXIAL_HEX_SHAPE integer
---@field DIAMOND_SHAPE integer
---@field HEX_SHAPE integer
---@field OBLIQUE_SHAPE integer
---@field RECT_SHAPE integer
---@field TILE_BOTTOM_CENTER integer
---@field TILE_CENTER integer
---@field TILE_HIDE integer
---@field TILE_LEFT_BOTTOM integer
---@field TILE_LEFT_CENTER integer
---@field TILE_LEFT_TOP integer
---@field TILE_RIGHT_BOTTOM integer
---@field TILE_RIGHT_CENTER integer
---@field TILE_RIGHT_TOP integer
---@field TILE_TOP_CENTER integer
---@field TILE_XY_FLIP integer
---@field TILE_X_FLIP integer
---@field TILE_Y_FLIP integer
MOAIGridSpace = {}

---Makes an instance.
---@return MOAIGridSpace
function MOAIGridSpace.new() end
