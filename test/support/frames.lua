-- A window of 128 x 128 pixels with its origin at the top left, for cases that compare two ways to draw a picture.
local frames = {}

MOAISim.openWindow("frames", 128, 128)
local viewport = MOAIViewport.new()
viewport:setSize(128, 128)
viewport:setScale(128, -128)
viewport:setOffset(-1, 1)

-- Makes a new layer the only one that is drawn.
function frames.newLayer()
  local layer = MOAILayer2D.new()
  layer:setViewport(viewport)
  MOAIRenderMgr.setRenderTable({ layer })
  return layer
end

function frames.add(layer, deck, x, y)
  local prop = MOAIProp2D.new()
  prop:setDeck(deck)
  prop:setLoc(x, y)
  layer:insertProp(prop)
  return prop
end

-- Sixteen tiles of 8 x 8 pixels, with smooth colours that are partly transparent.
function frames.tiles(side)
  local image, deck = MOAIImage.new(), MOAITileDeck2D.new()
  image:init(32, 32)
  for y = 0, 31 do
    for x = 0, 31 do image:setRGBA(x, y, x / 40, y / 40, 0.3, 0.8) end
  end
  deck:setTexture(image):setFilter(MOAITexture.GL_LINEAR)
  deck:setSize(4, 4)
  deck:setRect(-side / 2, -side / 2, side / 2, side / 2)
  return deck
end

-- Returns the frame after so many others, and its number of draw calls.
function frames.grab(skipped)
  for _ = 1, skipped or 0 do coroutine.yield() end
  local image, done = MOAIImage.new(), false
  MOAIRenderMgr.grabNextFrame(image, function() done = true end)
  repeat coroutine.yield() until done
  return image, MOAIRenderMgr.getPerformanceDrawCount()
end

-- "same" if no channel differs by more than the tolerance, in 255ths, and the pictures are not blank.
function frames.compare(first, second, tolerance)
  local isBlank = true
  for y = 0, 127 do
    for x = 0, 127 do
      isBlank = isBlank and first:getColor32(x, y) == first:getColor32(0, 0)
      local ours, theirs = { first:getRGBA(x, y) }, { second:getRGBA(x, y) }
      for channel = 1, 4 do
        if math.abs(ours[channel] - theirs[channel]) * 255 > (tolerance or 0) + 0.5 then
          return ("differs at %d, %d"):format(x, y)
        end
      end
    end
  end
  return isBlank and "blank" or "same"
end

return frames
