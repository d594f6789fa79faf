-- A wrecking yard. Drag anything with the left button; the right one sets off a blast.
local art = require "art"

local WIDTH, HEIGHT, FLOOR = 960, 600, -260
local STATIC, DYNAMIC = MOAIBox2DBody.STATIC, MOAIBox2DBody.DYNAMIC
local SLATE, STEEL, WOOD = { 0.22, 0.24, 0.36 }, { 0.72, 0.77, 0.88 }, { 0.86, 0.62, 0.38 }
local PAINTS = { { 1, 0.42, 0.38 }, { 1, 0.66, 0.3 }, { 1, 0.87, 0.4 }, { 0.45, 0.87, 0.62 }, { 0.38, 0.74, 1 } }

MOAISim.openWindow("Box2D: drag with the left button, blast with the right", WIDTH, HEIGHT)
MOAIRenderMgr.getViewport():setFit(WIDTH, HEIGHT, MOAIViewport.FIT_EXPAND)
local layer = MOAIRenderMgr.addLayer()

local function addProp(deck, color)
  local prop = layer:addSprite(deck)
  if color then prop:setColor(unpack(color)) end
  return prop
end
addProp(art.sky(4 * WIDTH, HEIGHT))

local world = MOAIBox2DWorld.new()
world:setUnitsToMeters(1 / 40)
world:setGravity(0, -600)
world:start()

local movers = {}
local function finish(body, fixture, deck, color, density)
  fixture:setFriction(0.6)
  fixture:setDensity(density or 1)
  body:resetMassData()
  local prop = addProp(deck, color)
  prop:setParent(body)
  if body:getMass() > 0 then
    prop.body = body
    table.insert(movers, body)
  end
  return body
end

local function addBox(kind, x, y, width, height, color, density)
  local body = world:addBody(kind, x, y)
  local fixture = body:addRect(-width / 2, -height / 2, width / 2, height / 2)
  return finish(body, fixture, art.box(width, height, 3), color, density)
end

local function addBall(kind, x, y, radius, color, density)
  local body = world:addBody(kind, x, y)
  local fixture = body:addCircle(0, 0, radius)
  fixture:setRestitution(0.3)
  return finish(body, fixture, art.box(2 * radius, 2 * radius, radius), color, density)
end

local yard = world:addBody(STATIC)
yard:addChain({ -WIDTH / 2, FLOOR, WIDTH / 2, FLOOR, WIDTH / 2, 2 * HEIGHT, -WIDTH / 2, 2 * HEIGHT }, true)
for x = -WIDTH / 2 + 40, WIDTH / 2, 80 do
  addProp(art.box(80, 40, 3), SLATE):setLoc(x, FLOOR - 20)
end

local function addPyramid(x, rows, size)
  for row = 1, rows do
    for column = 0, rows - row do
      local offset = (column - (rows - row) / 2) * (size + 2)
      addBox(DYNAMIC, x + offset, FLOOR + (row - 0.5) * size, size, size, PAINTS[(row - 1) % #PAINTS + 1])
    end
  end
end

-- A chain of light links would stretch under the ball, so a rope joint takes the weight.
local function addWreckingBall(x, y, links)
  local pitch, radius = 26, 34
  local hook = addBall(STATIC, x, y, 14, SLATE)
  local previous = hook
  for index = 1, links do
    local link = addBox(DYNAMIC, x - (index - 0.5) * pitch, y, pitch + 4, 9, STEEL, 8)
    world:addRevoluteJoint(previous, link, x - (index - 1) * pitch, y)
    previous = link
  end
  local ball = addBall(DYNAMIC, x - links * pitch - radius, y, radius, STEEL, 4)
  world:addRevoluteJoint(previous, ball, x - links * pitch, y)
  world:addRopeJoint(hook, ball, links * pitch, 0, 0, radius, 0)
end

local function addBridge(x, y, planks)
  local pitch = 28
  local previous = addBall(STATIC, x, y, 10, SLATE)
  for index = 1, planks do
    local plank = addBox(DYNAMIC, x + (index - 0.5) * pitch, y, pitch, 10, WOOD, 2)
    world:addRevoluteJoint(previous, plank, x + (index - 1) * pitch, y)
    previous = plank
  end
  world:addRevoluteJoint(previous, addBall(STATIC, x + planks * pitch, y, 10, SLATE), x + planks * pitch, y)
  for index = 1, planks - 2 do
    addBall(DYNAMIC, x + (index + 0.5) * pitch, y + 40 + index % 3 * 30, 10 + index % 3 * 2, PAINTS[index % 5 + 1], 0.4)
  end
end

local function addWindmill(x, y)
  local blade = addBox(DYNAMIC, x, y, 130, 12, WOOD)
  local axle = world:addRevoluteJoint(addBall(STATIC, x, y, 10, SLATE), blade, x, y)
  axle:setMotor(100, 2e8)
end

-- It turns round whenever something has stopped it.
local function addCar(x, y)
  local chassis = addBox(DYNAMIC, x, y + 16, 96, 22, PAINTS[1])
  world:addWeldJoint(chassis, addBox(DYNAMIC, x, y + 36, 46, 22, PAINTS[5], 0.3), x, y + 26)
  local axles = {}
  for index, offset in ipairs({ -32, 32 }) do
    axles[index] = world:addWheelJoint(chassis, addBall(DYNAMIC, x + offset, y, 16, SLATE), x + offset, y, 0, 1)
    axles[index]:setSpringFrequencyHz(5)
  end
  MOAICoroutine.spawn(function()
    local speed = -400
    while true do
      for _, axle in ipairs(axles) do axle:setMotor(speed, 1e7) end
      MOAICoroutine.wait(1)
      if math.abs((chassis:getLinearVelocity())) < 10 then speed = -speed end
    end
  end)
end

addPyramid(40, 9, 28)
addWreckingBall(-40, 230, 14)
addBridge(190, 110, 9)
addWindmill(350, -110)
addCar(-380, FLOOR + 16)

local device = MOAIInputMgr.device
local function pointerLoc() return layer:wndToWorld(device.pointer:getLoc()) end

local grip
device.mouseLeft:setCallback(function(down)
  if grip then grip:destroy() end
  grip = nil
  if not down then return end
  local x, y = pointerLoc()
  local prop = layer:getPartition():propForPoint(x, y)
  if prop and prop.body then grip = world:addMouseJoint(yard, prop.body, x, y, 40000 * prop.body:getMass()) end
end)
device.pointer:setCallback(function()
  if grip then grip:setTarget(pointerLoc()) end
end)

local BLAST_RADIUS, BLAST_SPEED = 220, 900
local function blast(x, y)
  for _, body in ipairs(movers) do
    local bodyX, bodyY = body:getWorldCenter()
    local distance = math.max(math.sqrt((bodyX - x) ^ 2 + (bodyY - y) ^ 2), 1)
    if distance < BLAST_RADIUS then
      local push = body:getMass() * BLAST_SPEED * (1 - distance / BLAST_RADIUS) / distance
      body:applyLinearImpulse((bodyX - x) * push, (bodyY - y) * push, bodyX, bodyY)
    end
  end
  local flash = addProp(art.box(64, 64, 32), PAINTS[3])
  flash:setLoc(x, y)
  flash:seekScl(BLAST_RADIUS / 32, BLAST_RADIUS / 32, 0.35, MOAIEaseType.EASE_IN)
  local fade = flash:seekColor(0, 0, 0, 0, 0.35, MOAIEaseType.EASE_IN)
  fade:setListener(MOAIAction.EVENT_STOP, function() layer:removeProp(flash) end)
end
device.mouseRight:setCallback(function(down)
  if down then blast(pointerLoc()) end
end)
