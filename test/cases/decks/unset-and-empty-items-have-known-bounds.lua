-- What was never set, has no size, or wraps past the end still has a definite box.
-- origin: decided
local function show(label, deck, index, remapper)
  local prop = MOAIProp.new()
  prop:setDeck(deck)
  prop:setIndex(index)
  prop:setRemapper(remapper)
  print(label, table.concat({ prop:getBounds() }, " "))
end

show("no tiles", MOAITileDeck2D.new(), 1)
local huge = MOAITileDeck2D.new()
huge:setSize(50000, 50000)
show("huge sheet", huge, 1e6)

local lists = MOAIGfxQuadListDeck2D.new()
lists:reserveQuads(3)
lists:reserveUVQuads(1)
lists:reservePairs(3)
lists:reserveLists(2)
for i = 1, 3 do
  lists:setRect(i, i, i * 10, i + 1, i * 10 + 1)
  lists:setPair(i, 1, i)
end
lists:setList(1, 3, 2)
show("wrapped list", lists, 1)
show("unset list", lists, 2)
lists:reserveQuads(1)
show("fewer quads", lists, 1)

local quad, boxes = MOAIGfxQuad2D.new(), MOAIBoundsDeck.new()
quad:setBoundsDeck(boxes)
show("no boxes", quad, 1)
boxes:reserveBounds(1)
boxes:reserveIndices(1)
show("unset box", quad, 1)

local surfaces = MOAISurfaceDeck2D.new()
surfaces:reserveSurfaceLists(2)
surfaces:reserveSurfaces(1, 1)
surfaces:setSurface(1, 1, 5, 2, 3, 4)
show("first surfaces", surfaces, 1)
show("no surfaces", surfaces, 2)

local remapper = MOAIDeckRemapper.new()
remapper:reserve(2)
remapper:setRemap(2, 1 + MOAIGrid.TILE_X_FLIP)
show("remapped and flipped", surfaces, 2, remapper)
remapper:setRemap(2)
print("slot reset", remapper:getAttr(2))

local grid = MOAIGrid.new()
print("empty grid", grid:getCellAddr(3, 4), grid:locToCellAddr(5, 6), grid:wrapCoord(3, 4))
print("its coordinates", grid:cellAddrToCoord(7))
print("its picking", grid:locToCoord(5, 6))
