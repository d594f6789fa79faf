-- Prints, for each hot loop, how LuaJIT ended its trace, and what the loop worked out.
local traceinfo = require("jit.util").traceinfo
MOAISim.openWindow("traces", 16, 16)
local layer = MOAIRenderMgr.addLayer()
local hero, other = layer:addSprite("aseprite.json"), MOAIProp2D.new()
local jump, move = MOAIInputMgr.bindButton("jump", "space"), MOAIInputMgr.bindVector("move", "wasd")
local keyboard, temp, home = MOAIInputMgr.device.keyboard, MOAIVec.temp, MOAIVec.box(0, 0)
local grid, image = MOAIGrid.new(), MOAIImage.new()
local body = MOAIBox2DWorld.new():addBody(MOAIBox2DBody.DYNAMIC)
local clip = hero:playClip("a")
grid:setSize(4, 4)
image:init(4, 4)
hero:setPriority(1)
other:setPriority(2)

local function trace(name, step)
  local loop, ends = assert(loadstring([[
    local step = ...
    local sum = 0
    for i = 1, 1000 do sum = sum + step(i) end
    return sum
  ]], "=loop")), {}
  jit.flush()
  local function watch(event, number, func)
    if event == "start" then ends.isOurs = func == loop end
    if event == "stop" and ends.isOurs then ends[#ends + 1] = traceinfo(number).linktype end
  end
  jit.attach(watch, "trace")
  local sum = loop(step)
  jit.attach(watch)
  print(name, ends[1], sum)
end

trace("moving", function()
  local x, y = other:getLoc()
  other:setLoc(x + 1, y)
  return x
end)
trace("two results of one method", function() return hero:getPriority() < other:getPriority() and 1 or 0 end)
trace("a known object", function() return hero:getDeck() and 1 or 0 end)
trace("a clip that is playing", function() return hero:playClip("a") == clip and 1 or 0 end)
trace("actions", function()
  return (MOAIInputMgr.getAction("jump") == jump and not jump:isDown() and 1 or 0) + move:getVector()
end)
trace("keys", function() return keyboard:keyIsUp(MOAIKeyCode.SPACE) and 1 or 0 end)
trace("tiles", function(i)
  grid:setTile(1, 1, i)
  return grid:getTile(1, 1)
end)
trace("pixels", function()
  image:setRGBA(1, 1, 1, 0, 0, 1)
  return (image:getRGBA(1, 1))
end)
trace("bodies", function()
  body:setLinearVelocity(2, 0)
  return (body:getLinearVelocity())
end)
trace("vectors", function()
  home:store(home + (temp(3, 4) * 2):normalized() * 5)
  return temp(1, 2):dot(temp(3, 4)) - temp(1, 0):dot(temp(10, 0)) + home.x - home.x
end)
local vertices = MOAIVertexBuffer.new()
vertices:reserve(12)
trace("a list of numbers", function(i)
  vertices:reset()
  vertices:writeFloat(i, 2, 3)
  return 1
end)
local item, tally = _G.Item.new(), _G.Tally.new()
item:setPrice(2)
trace("an extension's const method", function() return item:getPrice(3) end)
trace("an extension's leaf", function() return tally:grow() end)
os.exit(0)
