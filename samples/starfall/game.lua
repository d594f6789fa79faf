-- The rules. Each star caught raises the multiplier, and with it the guns; a star missed lowers it,
-- and a hit resets it. With no lives left the storm goes on, as the backdrop of the other screens.
local bodies = require("bodies")
local effects = require("effects")
local ship = require("ship")
local sounds = require("sounds")
local stage = require("stage")
local storm = require("storm")

---@class Status
local game = { score = 0, lives = 0, wave = 1, multiplier = 1 }

local WAVE_SECONDS, MAX_MULTIPLIER, LIVES = 18, 8, 3
local Kind = bodies.Kind
local seconds = 0

function game.start()
  game.score, game.lives, game.wave, game.multiplier, seconds = 0, LIVES, 1, 1, 0
  for _, body in ipairs(bodies.all) do
    body.isGone = true
    effects.land(body.x, body.y)
  end
  ship.launch()
  sounds.play("wave")
end

---@param body Body
local function award(body)
  local points = body.kind.points * game.multiplier
  game.score = game.score + points
  effects.float(body.x, body.y, "+" .. points)
end

---@param body Body
local function destroy(body)
  body.isGone = true
  effects.explode(body.x, body.y, body.kind.radius / Kind.BOULDER.radius, body.kind.sparks)
  sounds.play("burst")
  award(body)
  if body.kind ~= Kind.BOULDER then return end
  for side = -1, 1, 2 do
    bodies.add(Kind.ROCK, body.x + 16 * side, body.y, body.dx + side * math.random(50, 110), body.dy * 1.2)
  end
end

---@param bolt Body
local function resolveBolt(bolt)
  if bolt.y > stage.halfHeight then bolt.isGone = true end
  for _, body in ipairs(bodies.all) do
    if body.health and not bolt.isGone and bodies.touches(body, bolt.x, bolt.y, bolt.kind.radius) then
      bolt.isGone = true
      body.health = body.health - 1
      if body.health == 0 then return destroy(body) end
      effects.chip(bolt.x, bolt.y)
      sounds.play("chip")
    end
  end
end

---@param body Body
local function resolveTouch(body)
  if body.kind == Kind.STAR then
    body.isGone = true
    award(body)
    game.multiplier = math.min(game.multiplier + 1, MAX_MULTIPLIER)
    effects.sparkle(body.x, body.y)
    sounds.play("star")
  elseif not ship.isShielded() then
    body.isGone = true
    game.lives, game.multiplier = game.lives - 1, 1
    effects.explode(ship.x, ship.y, game.lives > 0 and 1.3 or 2, "ice")
    sounds.play("crash")
    if game.lives > 0 then ship.raiseShield() else ship.hide() end
  end
end

---@param body Body
local function resolveLanding(body)
  body.isGone = true
  if body.health then effects.land(body.x, body.y) end
  if body.kind == Kind.STAR and game.lives > 0 and game.multiplier > 1 then
    game.multiplier = game.multiplier - 1
    sounds.play("miss")
  end
end

---@param step number
function game.update(step)
  local isPlaying = game.lives > 0
  if isPlaying then
    seconds = seconds + step
    if seconds >= game.wave * WAVE_SECONDS then
      game.wave = game.wave + 1
      sounds.play("wave")
    end
    ship.update(step, 1 + math.floor(game.multiplier / 3))
  end
  storm.update(step, isPlaying and game.wave or 1, isPlaying and ship or nil)
  bodies.update(step)

  for _, body in ipairs(bodies.all) do
    if body.kind == Kind.BOLT then
      resolveBolt(body)
    elseif game.lives > 0 and bodies.touches(body, ship.x, ship.y, ship.RADIUS) then
      resolveTouch(body)
    elseif body.y < 25 - stage.halfHeight and not body.isGone then
      resolveLanding(body)
    end
  end
end

return game
