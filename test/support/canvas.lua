-- For cases that look at whole frames.
local canvas = {}

-- Opens a square window, by default of 64 pixels, and returns its layer and viewport. The origin is at the centre
-- with y upwards, or else at the top left.
function canvas.open(fromTopLeft, size)
  size = size or 64
  MOAISim.openWindow("case", size, size)
  local viewport, layer = MOAIViewport.new(), MOAILayer.new()
  viewport:setSize(size, size)
  viewport:setScale(size, fromTopLeft and -size or size)
  if fromTopLeft then viewport:setOffset(-1, 1) end
  layer:setViewport(viewport)
  MOAIRenderMgr.setRenderTable({ layer })
  return layer, viewport
end

function canvas.nextFrame()
  local image, done = MOAIImage.new(), false
  MOAIGfxDevice.getFrameBuffer():grabNextFrame(image, function() done = true end)
  repeat coroutine.yield() until done
  return image
end

function canvas.countDifferences(first, second)
  local count, width, height = 0, first:getSize()
  for i = 0, width * height - 1 do
    local x, y = i % width, math.floor(i / width)
    if first:getColor32(x, y) ~= second:getColor32(x, y) then count = count + 1 end
  end
  return count
end

-- A texture with one pixel for each { r, g, b }.
function canvas.stripes(...)
  local image = MOAIImage.new()
  image:init(select("#", ...), 1)
  for i, color in ipairs({ ... }) do image:setRGBA(i - 1, 0, color[1], color[2], color[3], 1) end
  local texture = MOAITexture.new()
  texture:load(image)
  texture:setFilter(MOAITexture.GL_NEAREST)
  return texture
end

function canvas.colorAt(image, x, y)
  local r, g, b = image:getRGBA(x, y)
  return r > 0.5 and "r" or g > 0.5 and "g" or b > 0.5 and "b" or "."
end

return canvas
