-- The hero: a Box2D body whose speed is set by hand, since players expect more of a jump than physics gives.
local controls, ui = require("controls"), require("ui")

-- In pixels and seconds. A full jump clears three tiles and not four.
local RUN_SPEED, PUSH_SPEED, GROUND_GRIP, AIR_GRIP = 115, 50, 1100, 800
local JUMP_SPEED, FASTEST_FALL = 318, 330
-- Gravity's scale: on the way down, about the top of a held jump, and once the button is let go.
local FALL_WEIGHT, APEX_WEIGHT, RELEASED_WEIGHT, APEX_SPEED = 1.45, 0.6, 2.8, 45
-- A jump still counts this long after leaving a ledge, and this long before landing.
local COYOTE_TIME, BUFFER_TIME = 0.1, 0.12
local STUN_TIME, SAFE_TIME = 0.28, 1.4
local LOOK_AHEAD, WATER_LEVEL = 34, 22
-- The corners are cut, so that she slides over the seams between things.
local OUTLINE = { -3.5, 0, 3.5, 0, 5, 1.5, 5, 13, 3, 16, -3, 16, -5, 13, -5, 1.5 }

---@class Fox: MOAIScriptAction
---@field level Level
---@field body MOAIBox2DBody its origin is between her feet
---@field sprite MOAIProp2D
---@field gaze MOAITransform2D where the camera looks
---@field x number
---@field y number
---@field vx number
---@field vy number
---@field floor? MOAIBox2DBody what she stands on
---@field hearts integer
---@field isDown boolean
---@field isResting? boolean
---@field isCheering? boolean
local Fox = { HEARTS = 3 }

---@param level Level
---@return Fox
function Fox.new(level)
  local body = level.world:addBody(MOAIBox2DBody.DYNAMIC)
  local fox = MOAIScriptAction.new(Fox, {
    level = level, body = body, sprite = level.actors:addSprite("art/fox.json"), gaze = MOAITransform2D.new(),
    facing = 1, lead = 0, stretch = 0, stunned = 0, safe = 0, spikes = 0, sincePress = math.huge, stride = 0,
  }) --[[@as Fox]]
  local fixture = body:addPolygon(OUTLINE)
  fixture:setFriction(0)
  fixture:setCollisionHandler(function(...) fox:touch(...) end)
  body:setFixedRotation()
  fox.sprite:setParent(body)
  fox.sprite:setPiv(0, -11.5)
  fox:comeHome()
  return fox:start()
end

function Fox:comeHome()
  self.x, self.y, self.vx, self.vy = self.level.home.x, self.level.home.y - 7.7, 0, 0
  self.hearts, self.isDown, self.carried, self.sinceFloor, self.floorY = Fox.HEARTS, false, 0, 0, self.y
  self.body:setTransform(self.x, self.y)
  self.body:teleport()
  self.body:setLinearVelocity(0, 0)
  self.body:setActive(true)
  self.sprite:setVisible(true)
  self:look(0)
end

---@param phase integer
---@param own MOAIBox2DFixture
---@param otherFixture MOAIBox2DFixture
---@param arbiter MOAIBox2DArbiter
function Fox:touch(phase, own, otherFixture, arbiter)
  local other = otherFixture:getBody()
  if other.class == "spikes" then
    self.spikes = self.spikes + (phase == MOAIBox2DArbiter.BEGIN and 1 or -1) -- A sensor has no other phase but END.
  elseif phase == MOAIBox2DArbiter.PRE_SOLVE then
    local normalX, normalY = arbiter:getNormalFrom(own)
    local _, ownRise = self.body:getLinearVelocity()
    local _, otherRise = other:getLinearVelocity()
    if normalY < -0.6 and ownRise - otherRise < (other.isOneWay and 20 or 150) then
      self.nextFloor, other.isTrodden = other, true
    elseif other.isOneWay then
      arbiter:setContactEnabled(false)
    elseif normalX * self.facing > 0.9 then
      self.isBlocked = true
    end
  end
end

---@param x number
---@param y number
---@param reachX number
---@param reachY number
---@return boolean
function Fox:isAt(x, y, reachX, reachY)
  return not self.isDown and math.abs(self.x - x) < reachX + 5 and math.abs(self.y + 8 - y) < reachY + 8
end

---@param speed number
---@param canCutShort? boolean by letting go of the button
function Fox:launch(speed, canCutShort)
  self.vy, self.canCutShort, self.stretch = speed, canCutShort, 0.3
  self.floor, self.nextFloor, self.sinceFloor, self.sincePress = nil, nil, math.huge, math.huge
  self.body:setLinearVelocity(self.vx + self.carried, speed)
end

---@param fromX number
function Fox:hurt(fromX)
  if self.safe > 0 or self.isDown or self.level.isWon then return end
  self.hearts, self.stunned, self.safe = self.hearts - 1, STUN_TIME, SAFE_TIME
  self.vx = self.x < fromX and -90 or 90
  self:launch(190)
  self.level.camera:shake(3.5, 0.3)
  self.level:burst("poof", "hurt", self.x, self.y + 8)
  if self.hearts == 0 then self:goDown() end
end

function Fox:goDown()
  self.isDown, self.floor = true, nil
  self.body:setActive(false)
  self.sprite:setVisible(false)
  MOAICoroutine.spawn(function()
    MOAICoroutine.wait(0.35)
    MOAICoroutine.callInScope(ui.fadeOut)
    self:comeHome()
    self.level.follower:snap()
    ui.fadeIn()
  end)
end

---@param seconds number
function Fox:onUpdate(seconds)
  if self.isDown then return end
  local fallSpeed, wasAloft = -self.vy, not self.floor
  self.x, self.y = self.body:getPosition()
  self.vx, self.vy = self.body:getLinearVelocity()
  self.vx = self.vx - self.carried
  self.floor, self.nextFloor = self.nextFloor, nil
  self.stunned, self.safe = self.stunned - seconds, self.safe - seconds
  if self.floor and wasAloft then self:land(math.max(fallSpeed, self.lastFallSpeed or 0)) end
  self.lastFallSpeed = fallSpeed

  local isFree = self.stunned <= 0 and not (self.isResting or self.level.isWon)
  local tilt = isFree and math.max(-1, math.min(1, 1.5 * controls.move:getVector())) or 0
  self:run(tilt, seconds)
  self:jump(isFree, seconds)
  self.body:setLinearVelocity(self.vx + self.carried, math.max(self.vy, -FASTEST_FALL))
  self.body:setAwake() -- A sleeping body would hear nothing of its floor.
  self:animate(tilt, seconds)
  self:look(seconds)

  if self.y < WATER_LEVEL then
    self.level:burst("splash", "splash", self.x, WATER_LEVEL + 6)
    self:goDown()
  elseif self.spikes > 0 then
    self:hurt(self.x + self.facing)
  end
end

---@param speed number
function Fox:land(speed)
  if speed < 120 then return end
  self.stretch = -0.35 * speed / FASTEST_FALL
  self.level:burst("dust", "land", self.x, self.y + 1)
end

---@param tilt number from -1 to 1
---@param seconds number
function Fox:run(tilt, seconds)
  if tilt ~= 0 then self.facing = tilt > 0 and 1 or -1 end
  local carried = self.floor and self.floor.isLift and self.floor:getLinearVelocity() or 0
  -- Off a lift, its speed becomes her own.
  if not self.floor then self.vx = self.vx + self.carried end
  self.carried = carried
  local grip = self.stunned > 0 and 0 or (self.floor and GROUND_GRIP or AIR_GRIP) * seconds
  local goal = tilt * (self.isBlocked and PUSH_SPEED or RUN_SPEED)
  self.vx = self.vx + math.max(-grip, math.min(grip, goal - self.vx))
end

---@param isFree boolean
---@param seconds number
function Fox:jump(isFree, seconds)
  self.sinceFloor = self.floor and 0 or self.sinceFloor + seconds
  self.sincePress = isFree and controls.jump:down() and 0 or self.sincePress + seconds
  if self.sincePress < BUFFER_TIME and self.sinceFloor < COYOTE_TIME then
    self:launch(JUMP_SPEED, true)
    self.level:burst("dust", "jump", self.x, self.y + 1, 0.94 + 0.12 * math.random())
  end
  local isHeld, weight = controls.jump:isDown(), self.vy < 0 and FALL_WEIGHT or 1
  if self.canCutShort and not isHeld and self.vy > 0 then
    weight = RELEASED_WEIGHT
  elseif isHeld and not self.floor and math.abs(self.vy) < APEX_SPEED then
    weight = APEX_WEIGHT
  end
  self.body:setGravityScale(weight)
end

---@param tilt number
---@return string clip
function Fox:choosePose(tilt)
  if self.stunned > 0 then return "hurt" end
  if self.sinceFloor > 0.05 then return self.vy > 0 and "jump" or "fall" end
  if self.isCheering or self.level.isWon then return "cheer" end
  if tilt == 0 then return "idle" end
  return self.isBlocked and "push" or "run"
end

---@param tilt number
---@param seconds number
function Fox:animate(tilt, seconds)
  self.sprite:playClip(self:choosePose(tilt))
  self.isBlocked = false
  self.stretch = self.stretch * math.exp(-12 * seconds)
  self.sprite:setScl(self.facing * (1 - self.stretch), 1 + self.stretch)
  local shade = self.safe > 0 and self.safe % 0.2 < 0.1 and 0.35 or 1
  self.sprite:setColor(shade, shade, shade, shade)
  self.stride = self.floor and self.stride + math.abs(self.vx) * seconds or 0
  if self.stride > 40 then
    self.stride = 0
    self.level.back:addEffect("effects/dust.pex", self.x - 4 * self.facing, self.y + 1)
  end
end

---The camera leads her, and keeps to the height of her last floor so that it does not bob with each jump.
---@param seconds number
function Fox:look(seconds)
  self.lead = self.lead + (self.facing * LOOK_AHEAD - self.lead) * (1 - math.exp(-2.2 * seconds))
  self.floorY = self.floor and self.y or math.max(self.y - 60, math.min(self.floorY, self.y))
  local drop = self.floorY == self.y and math.min(self.vy, 0) * 0.22 or 0 -- To show where a long fall ends.
  self.gaze:setLoc(self.x + self.lead, self.floorY + 16 + drop)
end

return Fox
