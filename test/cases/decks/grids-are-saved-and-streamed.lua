-- Grids and tile decks come back from a save; streaming counts bytes and stops where the data does.
-- origin: decided
local grid = MOAIGrid.new()
grid:initDiamondGrid(3, 2, 20, 12, 2, 4)
grid:setRow(1, 1, 2, 3)
grid:setRow(2, 4, 5, 6 + MOAIGrid.TILE_HIDE)
local deck = MOAITileDeck2D.new()
deck:setSize(4, 2)

local serializer = MOAISerializer.new()
serializer:serialize(grid)
serializer:serialize(deck)
local copy, deckCopy = assert(loadstring(serializer:exportToString()))()
print("size", copy:getSize())
print("tile centre", copy:getTileLoc(2, 2))
print("tiles", copy:getTile(2, 1), copy:getTile(3, 2) - MOAIGrid.TILE_HIDE)
print("sheet", deckCopy:getCellSize())

local stream = MOAIMemStream.new()
stream:open()
print("written", grid:streamTilesOut(stream))
stream:seek(16)
print("read", copy:streamTilesIn(stream))
print("first row", copy:getTile(1, 1), copy:getTile(2, 1) - MOAIGrid.TILE_HIDE, copy:getTile(3, 1))
