---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITileMap : MOAIAction
local instance = {}

---Adds a layer's shapes to a world, and returns an array of the static bodies.
---@param world MOAIBox2DWorld
---@param layerName string
---@return MOAIBox2DBody[]
function instance:addBodies(world, layerName) end

---Returns the centre of a cell of the layers' grids.
---@param xTile number
---@param yTile number
---@return number
---@return number
function instance:cellToWorld(xTile, yTile) end

---Returns red, green, blue and alpha, or nil if it has none.
---@return number?
---@return number?
---@return number?
---@return number?
function instance:getBackgroundColor() end

---Returns 0, 0, and the map's width and height in pixels.
---@return number
---@return number
---@return number
---@return number
function instance:getBounds() end

---Returns the deck of all its tiles.
---@return MOAITileMapDeck?
function instance:getDeck() end

---Returns the prop of the first layer of that name, or nil.
---@param layerName string
---@return MOAITileMapLayer?
function instance:getLayer(layerName) end

---Returns an array of the layers' props, from back to front.
---@return MOAITileMapLayer[]
function instance:getLayers() end

---Returns an array of new tables for the objects of a layer, a group or all.
---@param layerName? string
---@return table[]
function instance:getObjects(layerName) end

---Returns a new table of the map's properties.
---@return table
function instance:getProperties() end

---Returns an array of tables for a layer's collision shapes.
---@param layerName string
---@return table[]
function instance:getShapes(layerName) end

---Returns the number of columns and rows.
---@return integer
---@return integer
function instance:getSize() end

---Returns an array of its textures.
---@return MOAITexture[]
function instance:getTextures() end

---Returns a new table of a tile's properties, and its class.
---@param index number
---@return table
---@return string
function instance:getTileProperties(index) end

---Returns the width and height of a cell.
---@return integer
---@return integer
function instance:getTileSize() end

---Inserts the props of all layers, or of one or a group, and starts the map.
---@param layer MOAILayer
---@param layerName? string
function instance:insertProps(layer, layerName) end

---Removes the props of all layers, or of one or a group.
---@param layerName? string
function instance:removeProps(layerName) end

---Returns the cell of the layers' grids at a point, even one outside the map.
---@param x number
---@param y number
---@return integer
---@return integer
function instance:worldToCell(x, y) end

---@class MOAITileMap.Class : MOAIAction.Class
---@field EVENT_RELOAD integer
---@field TILE_DIAGONAL_FLIP integer
---@field TILE_TURN_120 integer
MOAITileMap = {}

---Returns the map in a .tmx or .tmj file, or nil and a message.
---@param path string
---@return MOAITileMap?
---@return string?
function MOAITileMap.load(path) end

---Refused: only the engine makes these.
function MOAITileMap.new() end
