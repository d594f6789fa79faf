-- Fixed bands keep their size as a patch is scaled up, and shrink with the rest as it is scaled down.
-- frames: 30
-- origin: decided
local canvas = require "support.canvas"
local nextFrame, stripes, colorAt = canvas.nextFrame, canvas.stripes, canvas.colorAt
local layer = canvas.open()
local RED, GREEN, BLUE = { 1, 0, 0 }, { 0, 1, 0 }, { 0, 0, 1 }
local patch = MOAIStretchPatch2D.new()
patch:setTexture(stripes(RED, GREEN, GREEN, BLUE))
patch:setRect(0, 0, 8, 8)
patch:reserveRows(1)
patch:setRow(1, 1, true)
patch:reserveColumns(3)
patch:setColumn(1, 0.25, false)
patch:setColumn(2, 0.5, true)
patch:setColumn(3, 0.25, false)
local prop, parent = MOAIProp2D.new(), MOAITransform2D.new()
prop:setDeck(patch)
prop:setParent(parent)
layer:insertProp(prop)

local function show(label, scale)
  parent:setScl(scale, 1)
  local image, row = nextFrame(), {}
  for x = 1, 18 do row[x] = colorAt(image, 31 + x, 28) end
  print(label, table.concat(row))
end
MOAICoroutine.new():run(function()
  show("no UV rect", 1)
  show("doubled", 2)
  show("halved", 0.5)
  show("zero", 0)
  patch:reserveUVRects(1)
  patch:setUVRect(1, 1, 1, 0, 0)
  show("mirrored", 2)
  patch:setColumn(2, 0.5, false)
  show("all fixed", 2)
end)
