-- Trails, explosions and floating scores.
local art = require("art")
local particles = require("particles")
local stage = require("stage")

local effects = {}

local Item = art.Item
local WHITE, GOLD, FLAME, ROSE = { 1, 1, 1 }, { 1, 0.75, 0.3 }, { 1, 0.58, 0.04 }, { 0.9, 0.12, 0.15 }
local CYAN, BLUE, MINT = { 0.35, 0.9, 1 }, { 0.2, 0.2, 1 }, { 0.3, 1, 0.65 }

---@alias TrailName "bigFire"|"smallFire"|"stardust"|"venom"
---@type table<TrailName, MOAIParticleSystem>
local trails = {
  bigFire = particles.newSystem(stage.trails, {
    item = Item.HALO, life = { 1, 2.6 }, size = { 140, 24 }, from = FLAME, to = ROSE, opacity = 0.36, capacity = 900,
  }),
  smallFire = particles.newSystem(stage.trails, {
    item = Item.HALO, life = { 0.5, 1.4 }, size = { 68, 10 }, from = FLAME, to = ROSE, opacity = 0.6, capacity = 1500,
  }),
  stardust = particles.newSystem(stage.trails, {
    item = Item.GLINT, life = { 0.6, 1.6 }, size = { 30, 6 }, from = GOLD, to = GOLD, spin = 90, capacity = 400,
  }),
  venom = particles.newSystem(stage.trails, {
    item = Item.HALO, life = { 0.2, 0.4 }, size = { 24, 6 }, from = MINT, to = BLUE, opacity = 0.6, capacity = 600,
  }),
}

---The caller keeps the emitter; a parent does not keep its children alive.
---@param name TrailName
---@param prop MOAIProp2D
---@return MOAIParticleDistanceEmitter
function effects.newTrail(name, prop)
  local emitter = MOAIParticleDistanceEmitter.new()
  emitter:setSystem(trails[name])
  emitter:setDistance(3, 6)
  emitter:setMagnitude(0, 16)
  emitter:setRadius(5)
  emitter:setAttrLink(MOAITransform.INHERIT_LOC, prop, MOAITransform.TRANSFORM_TRAIT)
  return emitter
end

---@return MOAIParticleTimedEmitter
function effects.newExhaust()
  local emitter = MOAIParticleTimedEmitter.new()
  emitter:setSystem(particles.newSystem(stage.trails, {
    item = Item.HALO, life = { 0.15, 0.36 }, size = { 32, 8 }, from = CYAN, to = BLUE, opacity = 0.8, capacity = 200,
  }))
  emitter:setFrequency(0)
  emitter:setEmission(3)
  emitter:setAngle(264, 276)
  emitter:setMagnitude(120, 300)
  return emitter
end

local flames = particles.newBurst(stage.blasts, {
  item = Item.HALO, life = { 0.3, 0.8 }, size = { 56, 110 }, from = FLAME, to = ROSE, opacity = 0.7, damping = 4,
  capacity = 400,
}, 240)
local shards = particles.newBurst(stage.blasts, {
  item = Item.SHARD, life = { 0.6, 1.2 }, size = { 17, 8 }, from = WHITE, to = WHITE, solid = true, spin = 720,
  gravity = 320, capacity = 200,
}, 260)
local shockwave = particles.newBurst(stage.blasts, {
  item = Item.RING, life = { 0.4, 0.5 }, size = { 20, 230 }, from = WHITE, to = ROSE, opacity = 0.8, capacity = 30,
}, 0)
local glints = particles.newBurst(stage.blasts, {
  item = Item.GLINT, life = { 0.4, 1 }, size = { 44, 8 }, from = WHITE, to = GOLD, spin = 180, damping = 3.5,
  capacity = 200,
}, 380)

---@alias SparkName "fire"|"ice"|"venom"
local sparks = {}
for name, color in pairs({ fire = FLAME, ice = CYAN, venom = MINT }) do
  sparks[name] = particles.newBurst(stage.blasts, {
    item = Item.HALO, life = { 0.25, 0.85 }, size = { 9, 4 }, from = WHITE, to = color, stretch = 5, damping = 3,
    gravity = 120, capacity = 600,
  }, 560)
end

---@param x number
---@param y number
---@param scale number 1 suits a big meteor.
---@param sparkName SparkName
function effects.explode(x, y, scale, sparkName)
  flames(x, y, 18 * scale, scale)
  shards(x, y, 10 * scale)
  sparks[sparkName](x, y, 50 * scale, math.sqrt(scale))
  shockwave(x, y, scale)
  stage.shake(5 * scale * scale)
end

---@param x number
---@param y number
function effects.chip(x, y) sparks.ice(x, y, 7, 0.5) end

---@param x number
---@param y number
function effects.land(x, y)
  flames(x, y, 12, 0.7)
  sparks.fire(x, y, 24)
end

---@param x number
---@param y number
function effects.sparkle(x, y)
  glints(x, y, 22)
  shockwave(x, y, 1)
end

---@param x number
---@param y number
---@param text string
function effects.float(x, y, text)
  local label = art.newLabel(stage.blasts, text, 20)
  label:setLoc(x, y + 20)
  label:moveLoc(0, 46, 0, 0.9, MOAIEaseType.EASE_IN):start(stage.clock)
  local fade = label:seekColor(1, 0.8, 0.4, 0, 0.9, MOAIEaseType.EASE_OUT):start(stage.clock)
  fade:setListener(MOAIAction.EVENT_STOP, function() stage.blasts:removeProp(label) end)
end

return effects
