-- What the fox stands on, other than the ground.
local platforms = {}

---@param level Level
---@param clip string
---@param kind integer
---@param x number
---@param y number
---@return MOAIBox2DBody, MOAIProp2D
local function addBody(level, clip, kind, x, y)
  local body, sprite = level.world:addBody(kind, x, y), level:addThing(clip, 0, 0)
  sprite:setParent(body)
  return body, sprite
end

---@param level Level
---@param object MapObject
function platforms.lift(level, object)
  local MEAN_SPEED = 42
  local x0, y0, x1, y1 = unpack(object.points)
  local body = addBody(level, "lift", MOAIBox2DBody.KINEMATIC, x0, y0 + 6)
  body:addRect(-17, -2, 17, 2)
  body.isOneWay, body.isLift = true, true
  local phase, rate = 0, math.pi * MEAN_SPEED / math.sqrt((x1 - x0) ^ 2 + (y1 - y0) ^ 2)
  while true do
    phase = phase + rate * coroutine.yield()
    -- The slope of (1 - cos) / 2, which slows down at both ends.
    local pace = rate * math.sin(phase) / 2
    body:setLinearVelocity((x1 - x0) * pace, (y1 - y0) * pace)
  end
end

---Slats on hinges, from bank to bank.
---@param level Level
---@param object MapObject
function platforms.bridge(level, object)
  local SLAT = 8
  local left, right, deck = object.points[1] - 8, object.points[3] + 8, object.points[2] + 8
  local banks = level.world:addBody(MOAIBox2DBody.STATIC)
  local last = banks
  for x = left, right - SLAT, SLAT do
    local slat = addBody(level, "slat", MOAIBox2DBody.DYNAMIC, x + SLAT / 2, deck - 2)
    slat:addRect(-SLAT / 2, -2, SLAT / 2, 2):setFilter(2, 1)
    slat:setMassData(0.35, 12)
    slat:setLinearDamping(2)
    level.world:addRevoluteJoint(last, slat, x, deck)
    last = slat
  end
  level.world:addRevoluteJoint(last, banks, right, deck)
end

---@param level Level
---@param object MapObject
function platforms.crate(level, object)
  local body = addBody(level, "crate", MOAIBox2DBody.DYNAMIC, object.x, object.y)
  body:addRect(-7.7, -7.7, 7.7, 7.7):setFriction(0.3)
  body:setMassData(1.2, 90)
  body:setLinearDamping(5)
  while true do
    local x, y
    repeat
      coroutine.yield()
      x, y = body:getPosition()
    until y < 20
    level:burst("splash", "splash", x, y + 8)
    -- The level cannot be finished without it.
    body:setTransform(object.x, object.y + 24, 0)
    body:teleport()
    body:setLinearVelocity(0, 0)
    body:setAngularVelocity(0)
    level.front:addEffect("effects/poof.pex", object.x, object.y + 24)
  end
end

---Gives way soon after it is trodden on, and grows back.
---@param level Level
---@param object MapObject
function platforms.crumble(level, object)
  local body, sprite = addBody(level, "crumble", MOAIBox2DBody.STATIC, object.x, object.y)
  body:addRect(-8, 3, 8, 8)
  body.isOneWay = true
  while true do
    body.isTrodden = false
    repeat coroutine.yield() until body.isTrodden
    for shudder = 1, 11 do
      sprite:setLoc(shudder % 2 - 0.5, -shudder / 10)
      MOAICoroutine.wait(0.05)
    end
    body:setActive(false)
    sprite:setScl(0, 0)
    sprite:setLoc(0, 0)
    level:burst("rubble", "crumble", object.x, object.y + 4)
    MOAICoroutine.wait(2)
    sprite:seekScl(1, 1, 0.2, MOAIEaseType.EASE_IN)
    body:setActive(true)
  end
end

return platforms
