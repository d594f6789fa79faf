---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITileMapLayer : MOAIProp2D
local instance = {}

---Returns "tiles", "objects", "image" or "group".
---@return string
function instance:getKind() end

---Returns its name in Tiled.
---@return string
function instance:getName() end

---Returns a new table of its properties, and its class.
---@return table
---@return string
function instance:getProperties() end

---@class MOAITileMapLayer.Class : MOAIProp2D.Class
MOAITileMapLayer = {}

---Refused: only the engine makes these.
function MOAITileMapLayer.new() end
