-- At half opacity, whatever is drawn lies halfway between its own picture and the background.
-- origin: decided
-- frames: 400
-- tolerance: 2
local looks = require "support.looks"
MOAISim.openWindow("case", 64, 64)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.2, 0.4, 0.4, 1)
local red = looks.texture(16, 16, function() return 0.8, 0.2, 0, 1 end)

local function deckOf(class)
  local deck = class.new()
  deck:setTexture(red)
  return deck
end

local function blended(...)
  local mode = { ... }
  return function(layer)
    local prop = layer:addSprite(red)
    prop:setBlendMode(unpack(mode))
    return prop
  end
end

local function particles(count)
  return function(layer)
    local system = MOAIParticleSystem.new()
    system:setDeck(deckOf(MOAIGfxQuad2D))
    system:reserveSprites(count)
    for i = 1, count do system:pushSprite(i == 1 and 0 or 25, 0, 0, 16, 16) end
    layer:insertProp(system)
    return system
  end
end

local makers = {
  { "sprite", function(layer) return layer:addSprite(red) end },
  { "added", blended(MOAIProp.BLEND_ADD) },
  { "multiplied", blended(MOAIProp.BLEND_MULTIPLY) },
  { "overwriting", blended(MOAIProp.GL_ONE, MOAIProp.GL_ZERO) },
  { "label", function(layer) return layer:addText("█", 0, 0, { size = 40 }) end },
  { "text box", function(layer)
    local box = MOAITextBox.new()
    box:setFont(MOAIFont.getDefault())
    box:setTextSize(40)
    box:setRect(-12, -25, 40, 40)
    box:setString("█")
    layer:insertProp(box)
    return box
  end },
  { "polygon", function(layer) return layer:addPolygon({ -9, -9, 9, -9, 0, 9 }, "#fc0") end },
  { "grid", function(layer)
    local grid, prop = MOAIGrid.new(), layer:addSprite(deckOf(MOAITileDeck2D), -12, -12)
    prop:getDeck():setSize(1, 1)
    grid:setSize(3, 3, 8, 8)
    grid:fill(1)
    prop:setGrid(grid)
    return prop
  end },
  { "particles", particles(2) },
  { "many particles", particles(2000) },
  { "script deck", function(layer)
    local deck = MOAIScriptDeck.new()
    deck:setRect(-9, -9, 9, 9)
    deck:setDrawCallback(function()
      MOAIGfxDevice.setPenColor(1, 0, 1)
      MOAIDraw.fillRect(-9, -9, 9, 9)
    end)
    return layer:addSprite(deck)
  end },
  { "parent", function(layer)
    local parent, between = MOAIColor.new(), MOAIProp2D.new()
    between:setParent(parent)
    layer:addSprite(red):setParent(between)
    return parent
  end },
  { "layer", function(layer)
    blended(MOAIProp.BLEND_ADD)(layer)
    return layer
  end },
  { "canvas", function()
    local canvas = MOAIRenderMgr.addCanvas()
    canvas:addLayer():addSprite(red)
    return canvas
  end },
}

local screens = {}
for i, maker in ipairs(makers) do
  screens[i] = function()
    local node = maker[2](MOAIRenderMgr.addLayer())
    local pixels = {}
    for step, opacity in ipairs({ 0, 0.5, 1 }) do
      node:setOpacity(opacity)
      pixels[step] = { looks.at(looks.frame(), 0, 0) }
    end
    local change, misfit = 0, 0
    for channel = 1, 3 do
      local none, half, full = pixels[1][channel], pixels[2][channel], pixels[3][channel]
      change, misfit = change + math.abs(full - none), math.max(misfit, math.abs(half - (none + full) / 2))
    end
    print(maker[1], change > 100, misfit <= 2, unpack(pixels[1]))
  end
end

screens[#screens + 1] = function()
  local layer = MOAIRenderMgr.addLayer()
  local faded = layer:addSprite(red, -16, 0)
  layer:addSprite(red, 16, 0)
  MOAICoroutine.blockOnAction(faded:seekOpacity(0, 0.1))
  local frame = looks.frame()
  print("eased", faded:getOpacity() == 0, looks.at(frame, -16, 0))
  print("its neighbour", looks.at(frame, 16, 0))
end
looks.run(unpack(screens))
