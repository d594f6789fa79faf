---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITileMapDeck : MOAIDeck
local instance = {}

---@class MOAITileMapDeck.Class : USLuaObject.Class
MOAITileMapDeck = {}

---Refused: only the engine makes these.
function MOAITileMapDeck.new() end
