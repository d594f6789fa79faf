-- origin: decided
-- frames: 60
-- Each scene is drawn again with a depth mask that alternates, which gives each prop a draw call of its own.
local frames = require "support.frames"
local deck = frames.tiles(24)

local function check(name, count, tolerance, dress)
  local layer, props = frames.newLayer(), {}
  for i = 1, count do
    props[i] = frames.add(layer, deck, i * 37 % 120 + 4.25, i * 53 % 120 + 4.5)
    props[i]:setIndex(i % 16 + 1 + (i % 5 == 0 and MOAIGridSpace.TILE_X_FLIP or 0))
    dress(props[i], i)
  end
  local together, calls = frames.grab()
  for i, prop in ipairs(props) do prop:setDepthMask(i % 2 == 0) end
  local apart, callsApart = frames.grab()
  print(name, frames.compare(together, apart, tolerance), calls, callsApart)
end

local function clip(prop, i)
  if i % 7 == 0 then return end
  local x, y = prop:getLoc()
  local scissor = MOAIScissorRect.new()
  scissor:setRect(x - i % 19, y - 5, x + 7, y + i % 17)
  if i % 11 == 0 then scissor:setLoc(60, 0) end
  prop:setScissorRect(scissor)
  prop:setRot(({ 0, 90, 30 })[i % 3 + 1])
end

local function light(prop, i)
  if i % 3 == 1 then prop:setBlendMode(MOAIProp.BLEND_ADD) end
  if i % 3 == 2 then prop:setBlendMode(MOAIProp.GL_ONE, MOAIProp.GL_ONE) end
  prop:setColor(0.5, 0.5, 0.5, 0.5)
end

MOAICoroutine.spawn(function()
  check("scissors", 40, 2, clip)
  check("more scissors than a call has", 200, 2, clip)
  check("light on a transparent frame", 30, 0, light)
  MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 0.2, 1)
  check("light on an opaque frame", 30, 2, light)
  check("both", 30, 2, function(prop, i) clip(prop, i) light(prop, i) end)
end)
