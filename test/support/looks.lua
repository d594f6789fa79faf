-- For the cases of effects and lights.
local canvas = require "support.canvas"
local looks = {}

-- The frame once this step's changes have been made, and its number of draw calls.
function looks.frame()
  coroutine.yield()
  return canvas.nextFrame(), MOAIRenderMgr.getPerformanceDrawCount()
end

-- The red, green and blue, from 0 to 255, at a point that counts from the frame's centre with y upwards.
function looks.at(frame, x, y)
  local width, height = frame:getSize()
  local r, g, b = frame:getRGBA(math.floor(width / 2 + x), math.floor(height / 2 - y))
  return math.floor(r * 255 + 0.5), math.floor(g * 255 + 0.5), math.floor(b * 255 + 0.5)
end

-- Runs each function in a scope of its own.
function looks.run(...)
  local screens = { ... }
  MOAICoroutine.spawn(function()
    for _, screen in ipairs(screens) do MOAICoroutine.callInScope(screen) end
    print("done")
  end)
end

-- Returns a seeded function that gives a number between two others.
function looks.chance(seed)
  local random = require "support.random"(seed)
  return function(low, high) return low + (high - low) * random.upTo(100000) / 100000 end
end

-- `paint(x, y)` gives the premultiplied colour of a pixel.
function looks.texture(width, height, paint)
  local image, texture = MOAIImage.new(), MOAITexture.new()
  image:init(width, height)
  for y = 0, height - 1 do
    for x = 0, width - 1 do image:setRGBA(x, y, paint(x, y)) end
  end
  texture:load(image)
  return texture
end

-- Prints why a call is refused, without the place.
function looks.refusal(func, ...)
  MOAILogMgr.openFile("refusal.log")
  func(...)
  MOAILogMgr.closeFile()
  local file = assert(io.open("refusal.log"))
  print(file:read("*a"):match("warning: ([^\n]*)") or "accepted")
  file:close()
end

return looks
