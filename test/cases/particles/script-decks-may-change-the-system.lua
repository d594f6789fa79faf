-- A script deck draws each sprite, and its callbacks may empty the system or take the deck away.
-- frames: 2
-- origin: decided
MOAISim.openWindow("case", 64, 64)
local viewport, layer = MOAIViewport.new(), MOAILayer2D.new()
viewport:setSize(64, 64)
layer:setViewport(viewport)
MOAIRenderMgr.setRenderTable({ layer })

local function newSystem(deck)
  local system = MOAIParticleSystem.new()
  system:setDeck(deck)
  system:reserveSprites(4)
  for index = 1, 4 do
    system:pushSprite(index * 10, 0)
    system:setSpriteDeckIdx(index)
  end
  return system
end

local measuring = MOAIScriptDeck.new()
local measured = newSystem(measuring)
measured:setComputeBounds(true)
measuring:setRectCallback(function(index)
  if index == 2 then measured:reserveSprites(0) end
  return -1, -1, 1, 1
end)
print("bounds", measured:getBounds())

for label, change in ipairs({
  function(system) system:reserveSprites(1000) end,
  function(system)
    system:setDeck(nil)
    collectgarbage()
  end,
}) do
  local system = newSystem(MOAIScriptDeck.new())
  system:getDeck():setDrawCallback(function(index)
    print("draw", label, index)
    if index == 2 then change(system) end
  end)
  layer:insertProp(system)
end
