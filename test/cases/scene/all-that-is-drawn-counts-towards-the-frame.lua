-- origin: decided
-- frames: 24
-- stderr: the rest is not drawn
local canvas = require "support.canvas"
local layer = canvas.open()
MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 0, 1)

local red = MOAIGfxQuad2D.new()
red:setTexture(canvas.stripes({ 1, 0, 0 }))
red:setRect(-8, -8, 8, 8)
local marker = MOAIProp.new()
marker:setDeck(red)
layer:insertProp(marker)

-- Leaves room for about 2,000 pieces.
local filler, empty = {}, {}
for index = 1, 65017 do filler[index] = empty end

local kinds = {}

function kinds.cells(count)
  local grid, prop = MOAIGrid.new(), MOAIProp.new()
  grid:setSize(count, 1, 1 / 8192, 1 / 8192)
  prop:setDeck(red)
  prop:setGrid(grid)
  return prop
end

function kinds.particles(count)
  local system = MOAIParticleSystem.new()
  system:setDeck(red)
  system:reserveSprites(count)
  for _ = 1, count do system:pushSprite(1000, 0) end
  return system
end

function kinds.glyphs(count)
  local box = MOAITextBox.new()
  box:setFont(MOAIFont.getDefault())
  box:setTextSize(8)
  box:setRect(1000, 0, 100000, 100)
  box:setString(("x"):rep(count))
  return box
end

function kinds.triangles(count)
  local format, vertices = MOAIVertexFormat.new(), MOAIVertexBuffer.new()
  format:declareCoord(1, MOAIVertexFormat.GL_FLOAT, 2)
  vertices:setFormat(format)
  vertices:reserveVerts(3 * count)
  for _ = 1, 3 * count do vertices:writeFloat(0, 0) end
  vertices:bless()
  local mesh, prop = MOAIMesh.new(), MOAIProp.new()
  mesh:setTexture(canvas.stripes({ 1, 0, 0 }))
  mesh:setVertexBuffer(vertices)
  mesh:setPrimType(MOAIMesh.GL_TRIANGLES)
  prop:setDeck(mesh)
  return prop
end

local function markerAfter(prop)
  MOAIRenderMgr.setRenderTable { filler, prop, layer }
  return canvas.colorAt(canvas.nextFrame(), 32, 32)
end

MOAICoroutine.new():run(function()
  for _, name in ipairs { "cells", "particles", "glyphs", "triangles" } do
    print(name, markerAfter(kinds[name](100)), markerAfter(kinds[name](4000)))
  end
end)
