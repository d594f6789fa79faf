-- A marble machine. Draw ramps with the left button; the right one wipes them away.
local WIDTH, HEIGHT = 720, 720
local MARBLES, MARBLE_RADIUS = 220, 8
local MARBLE, PEG = 1, 2 -- Collision types.
local DIM, PALE = { 0.27, 0.3, 0.46 }, { 0.86, 0.9, 1 }
local PAINTS = { { 1, 0.36, 0.52 }, { 1, 0.66, 0.25 }, { 0.3, 0.92, 0.68 }, { 0.3, 0.7, 1 }, { 0.72, 0.5, 1 } }

MOAISim.openWindow("Chipmunk: draw ramps with the left button, wipe them with the right", WIDTH, HEIGHT)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.06, 0.06, 0.12, 1)
MOAIRenderMgr.getViewport():setFit(WIDTH, HEIGHT, MOAIViewport.FIT_EXPAND)
local layer = MOAIRenderMgr.addLayer()

-- A shaded ball of radius 1. Beyond its edge it has colour but no alpha, which adds light.
local function paintBall()
  local size = 64
  local image = MOAIImage.new()
  image:init(size, size)
  for row = 0, size - 1 do
    for column = 0, size - 1 do
      local x, y = (column + 0.5) * 4 / size - 2, (row + 0.5) * 4 / size - 2
      local distance = math.sqrt(x * x + y * y)
      local alpha = math.max(0, math.min(1, (1 - distance) * 8 + 0.5))
      local shade = 1 - 0.2 * ((x + 0.3) ^ 2 + (y + 0.3) ^ 2)
      local light = shade * alpha + (1 - alpha) * 0.3 * math.max(0, 2 - distance) ^ 3
      image:setRGBA(column, row, light, light, light, alpha)
    end
  end
  local texture = MOAITexture.new()
  texture:load(image)
  texture:setFilter(MOAITexture.GL_LINEAR)
  local deck = MOAIGfxQuad2D.new()
  deck:setTexture(texture)
  deck:setRect(-2, -2, 2, 2)
  return deck
end
local ballDeck = paintBall()

local space = MOAICpSpace.new()
space:setGravity(0, -420)
space:setDamping(0.6)
space:start()
local frame = space:getStaticBody()

local function addShape(shape, deck, color)
  shape:setElasticity(0.65)
  shape:setFriction(0.3)
  space:insertPrim(shape)
  shape.prop = layer:addSprite(deck)
  shape.prop:setColor(unpack(color))
  shape.prop:setParent(shape:getBody())
  return shape
end

local function addBall(body, x, y, radius, color)
  local shape = addShape(body:addCircle(radius, x, y), ballDeck, color)
  shape.prop:setLoc(x, y)
  shape.prop:setScl(radius, radius)
  return shape
end

local function addBar(body, x1, y1, x2, y2, color)
  local radius, length = 4, math.sqrt((x2 - x1) ^ 2 + (y2 - y1) ^ 2)
  local deck = MOAIScriptDeck.new()
  deck:setRect(-radius, -radius, length + radius, radius)
  deck:setDrawCallback(function()
    MOAIDraw.fillRect(0, -radius, length, radius)
    MOAIDraw.fillCircle(0, 0, radius, 12)
    MOAIDraw.fillCircle(length, 0, radius, 12)
  end)
  local shape = addShape(body:addSegment(x1, y1, x2, y2, radius), deck, color)
  shape.prop:setLoc(x1, y1)
  shape.prop:setRot(math.deg(math.atan2(y2 - y1, x2 - x1)))
  return shape
end

local function addHinged(x, y, mass, moment)
  local body = MOAICpBody.new(mass, moment)
  body:setPos(x, y)
  space:insertPrim(body)
  space:insertPrim(MOAICpConstraint.newPivotJoint(frame, body, x, y))
  return body
end

local function addPaddleWheel(x, y, rate)
  local wheel = addHinged(x, y, 20, 40000)
  for spoke = 1, 5 do
    local angle = spoke * 2 * math.pi / 5
    addBar(wheel, 0, 0, 68 * math.cos(angle), 68 * math.sin(angle), PALE)
  end
  addBall(wheel, 0, 0, 13, PAINTS[2])
  local motor = MOAICpConstraint.newSimpleMotor(frame, wheel, rate)
  motor:setMaxForce(1e6)
  space:insertPrim(motor)
end

local function addSprungTray(x, y)
  local tray = addHinged(x, y, 10, 30000)
  addBar(tray, -110, 0, 110, 0, PALE)
  addBar(tray, -110, 0, -124, 26, PALE)
  addBar(tray, 110, 0, 124, 26, PALE)
  addBall(tray, 0, 0, 10, PAINTS[4])
  space:insertPrim(MOAICpConstraint.newDampedRotarySpring(frame, tray, 0, 400000, 20000))
end

for row = 0, 5 do
  local count = 13 + row % 2
  for column = 1, count do
    addBall(frame, (column - (count + 1) / 2) * 48, 250 - row * 42, 6, DIM):setType(PEG)
  end
end
for _, side in ipairs({ -1, 1 }) do
  addBar(frame, side * 345, HEIGHT, side * 345, 10, DIM)
  addBar(frame, side * 345, 10, side * 190, -45, DIM)
  addBar(frame, 0, 0, side * 70, -35, DIM)
  addPaddleWheel(side * 150, -130, -side * 1.2)
end
addSprungTray(0, -280)

-- A peg glows in the colour of the last marble to hit it.
space:setCollisionHandler(MARBLE, PEG, MOAICpSpace.BEGIN, function(_, marble, peg)
  if peg.fade then peg.fade:stop() end
  peg.prop:setColor(unpack(marble.paint))
  peg.fade = peg.prop:seekColor(DIM[1], DIM[2], DIM[3], 1, 0.8, MOAIEaseType.LINEAR)
end)

local function drop(marble)
  local x = math.random(-300, 300)
  marble.paint = PAINTS[math.floor((x + 300) / 601 * #PAINTS) + 1]
  marble.prop:setColor(unpack(marble.paint))
  marble:getBody():setPos(x, HEIGHT / 2 + math.random(10, 60))
  marble:getBody():teleport()
  marble:getBody():setVel(math.random(-30, 30), -120)
end

MOAICoroutine.spawn(function()
  local marbles = {}
  while true do
    if #marbles < MARBLES then
      local body = MOAICpBody.new(1, MOAICpShape.momentForCircle(1, MARBLE_RADIUS))
      space:insertPrim(body)
      local marble = addBall(body, 0, 0, MARBLE_RADIUS, PALE)
      marble:setType(MARBLE)
      table.insert(marbles, marble)
      drop(marble)
    end
    for _, marble in ipairs(marbles) do
      local _, y = marble:getBody():getPos()
      if y < -HEIGHT / 2 - MARBLE_RADIUS then drop(marble) end
    end
    coroutine.yield()
  end
end)

local device = MOAIInputMgr.device
local ramps, penX, penY = {}, 0, 0
device.mouseLeft:setCallback(function() penX, penY = layer:wndToWorld(device.pointer:getLoc()) end)
device.pointer:setCallback(function(windowX, windowY)
  local x, y = layer:wndToWorld(windowX, windowY)
  if device.mouseLeft:isDown() and (x - penX) ^ 2 + (y - penY) ^ 2 > 12 ^ 2 then
    table.insert(ramps, addBar(frame, penX, penY, x, y, PAINTS[3]))
    penX, penY = x, y
  end
end)
device.mouseRight:setCallback(function()
  for _, ramp in ipairs(ramps) do
    space:removePrim(ramp)
    layer:removeProp(ramp.prop)
  end
  ramps = {}
end)
