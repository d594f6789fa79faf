-- The player's ship.
local art = require("art")
local bodies = require("bodies")
local controls = require("controls")
local effects = require("effects")
local sounds = require("sounds")
local stage = require("stage")

local ship = { x = 0, y = 0, RADIUS = 14 }

local SPEED, GRIP, BOLT_SPEED, RELOAD_SECONDS, SHIELD_SECONDS = 560, 16, 900, 0.14, 2.5
-- For each level of power, the guns' offsets and angles.
local GUNS = {
  { { 0, 0 } },
  { { -13, 0 }, { 13, 0 } },
  { { -24, 7 }, { 0, 0 }, { 24, -7 } },
}

local frame = MOAITransform2D.new()
local hull = art.newSprite(stage.actors, art.Item.SHIP, 80)
local shield = art.newSprite(stage.actors, art.Item.RING, 104)
local exhaust = effects.newExhaust()
exhaust:setLoc(0, -22)
for _, part in ipairs({ hull, shield, exhaust }) do part:setParent(frame) end

local dx, dy, reloading, shielded = 0, 0, 0, 0

function ship.hide()
  hull:setVisible(false)
  shield:setVisible(false)
  exhaust:stop()
end
ship.hide()

function ship.raiseShield() shielded = SHIELD_SECONDS end

---@return boolean
function ship.isShielded() return shielded > 0 end

function ship.launch()
  ship.x, ship.y, dx, dy = 0, 140 - stage.halfHeight, 0, 0
  frame:setLoc(ship.x, ship.y)
  frame:teleport()
  frame:setScl(0, 0)
  frame:seekScl(1, 1, 0.5, MOAIEaseType.EASE_IN)
  hull:setVisible(true)
  shield:setVisible(true)
  exhaust:start(stage.clock)
  ship.raiseShield()
end

---@param power integer
local function fire(power)
  for _, gun in ipairs(GUNS[power]) do
    local offset, degrees = unpack(gun)
    local angle = math.rad(degrees)
    local bolt = bodies.add(bodies.Kind.BOLT, ship.x + offset, ship.y + 26,
      -math.sin(angle) * BOLT_SPEED, math.cos(angle) * BOLT_SPEED)
    bolt.prop:setRot(degrees)
  end
  sounds.play("shoot")
end

local function clamp(value, low, high) return math.max(low, math.min(high, value)) end

---@param step number
---@param power integer From 1 to 3.
function ship.update(step, power)
  local courseX, courseY = controls.getCourse(ship.x, ship.y)
  local grip = math.min(1, GRIP * step)
  dx, dy = dx + (courseX * SPEED - dx) * grip, dy + (courseY * SPEED - dy) * grip
  ship.x = clamp(ship.x + dx * step, 30 - stage.halfWidth, stage.halfWidth - 30)
  ship.y = clamp(ship.y + dy * step, 105 - stage.halfHeight, stage.halfHeight - 70)
  frame:setLoc(ship.x, ship.y)
  frame:setRot(-16 * dx / SPEED)

  reloading, shielded = reloading - step, shielded - step
  local light = clamp(shielded, 0, 1) * (0.75 + 0.25 * math.sin(20 * shielded))
  shield:setColor(0.3 * light, 0.9 * light, light, 0)
  if reloading <= 0 and controls.wantsFire() then
    reloading = RELOAD_SECONDS
    fire(power)
  end
end

return ship
