---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIPathTerrainDeck : USLuaObject
local instance = {}

---Returns a tile's mask.
---@param index number
---@return integer?
function instance:getMask(index) end

---Returns a tile's terrain values.
---@param index number
---@return number ...
function instance:getTerrainVec(index) end

---Makes a full mask and a zero vector for each tile number.
---@param deckSize integer
---@param terrainVecSize integer
function instance:reserve(deckSize, terrainVecSize) end

---Sets a tile's mask; a finder enters it if their masks share a bit.
---@param index number
---@param mask number
function instance:setMask(index, mask) end

---Sets as many of a tile's terrain values as are given.
---@param index number
---@param ... any
function instance:setTerrainVec(index, ...) end

---@class MOAIPathTerrainDeck.Class : USLuaObject.Class
MOAIPathTerrainDeck = {}

---Makes an instance.
---@return MOAIPathTerrainDeck
function MOAIPathTerrainDeck.new() end
