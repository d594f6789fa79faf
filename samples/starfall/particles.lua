-- Builds a particle system and its emitters from a short description.
local art = require("art")
local stage = require("stage")

local particles = {}

local P = MOAIParticleScript
local const, Ease = P.packConst, MOAIEaseType

---Pairs and colours go from a particle's birth to its death.
---@class Look
---@field item Item
---@field life [number, number] The shortest and the longest, in seconds.
---@field size [number, number]
---@field from [number, number, number]
---@field to [number, number, number]
---@field capacity integer
---@field opacity number? At its brightest; by default 1.
---@field stretch number? Draws it this many times as long, along its path.
---@field spin number? The most degrees that it turns in its life.
---@field solid boolean? Covers what is behind it, instead of adding light.
---@field twinkles boolean? Fades in as well as out.
---@field damping number?
---@field gravity number?

local SCALE, SPIN = P.packReg(1), P.packReg(2)

---@param look Look
---@return MOAIParticleScript
local function renderScript(look)
  local script = P.new()
  script:sprite()
  script:set(P.SPRITE_IDX, const(look.item))
  script:set(P.SPRITE_GLOW, const(look.solid and 0 or 1))
  for channel, register in ipairs({ P.SPRITE_RED, P.SPRITE_GREEN, P.SPRITE_BLUE }) do
    script:ease(register, const(look.from[channel]), const(look.to[channel]), Ease.SOFT_EASE_IN)
  end
  if look.twinkles then
    script:ease(P.SPRITE_OPACITY, const(0), const(math.pi), Ease.LINEAR)
    script:sin(P.SPRITE_OPACITY, P.SPRITE_OPACITY)
  else
    script:ease(P.SPRITE_OPACITY, const(1), const(0), look.solid and Ease.EASE_OUT or Ease.LINEAR)
  end
  script:mul(P.SPRITE_OPACITY, P.SPRITE_OPACITY, const(look.opacity or 1))
  script:ease(P.SPRITE_Y_SCL, const(look.size[1]), const(look.size[2]), Ease.SOFT_EASE_IN)
  script:mul(P.SPRITE_Y_SCL, P.SPRITE_Y_SCL, SCALE)
  script:mul(P.SPRITE_X_SCL, P.SPRITE_Y_SCL, const(look.stretch or 1))
  if look.stretch then
    script:vecAngle(P.SPRITE_ROT, P.PARTICLE_DY, P.PARTICLE_DX)
  elseif look.spin then
    script:ease(P.SPRITE_ROT, SPIN, const(0), Ease.LINEAR)
  end
  return script
end

---@param layer MOAILayer2D
---@param look Look
---@return MOAIParticleSystem
function particles.newSystem(layer, look)
  local init = P.new()
  init:rand(SCALE, const(0.65), const(1.2))
  init:rand(SPIN, const(-(look.spin or 0)), const(look.spin or 0))

  local state = MOAIParticleState.new()
  state:setInitScript(init)
  state:setRenderScript(renderScript(look))
  state:setTerm(look.life[1], look.life[2])
  state:setDamping(look.damping or 0)
  if look.gravity then
    local gravity = MOAIParticleForce.new()
    gravity:initLinear(0, -look.gravity)
    state:pushForce(gravity)
  end

  local system = MOAIParticleSystem.new()
  system:reserveParticles(look.capacity, 2)
  system:reserveSprites(look.capacity)
  system:reserveStates(1)
  system:setState(1, state)
  system:setDeck(art.sheet)
  system:start(stage.clock)
  layer:insertProp(system)
  return system
end

---@param layer MOAILayer2D
---@param look Look
---@param speed number The fastest that a particle starts.
---@return fun(x: number, y: number, count: number, scale: number?) burst The scale multiplies the speed.
function particles.newBurst(layer, look, speed)
  local emitter = MOAIParticleTimedEmitter.new()
  emitter:setSystem(particles.newSystem(layer, look))
  emitter:setMagnitude(speed / 6, speed)
  return function(x, y, count, scale)
    emitter:setLoc(x, y)
    emitter:setScl(scale or 1, scale or 1)
    emitter:surge(count)
    emitter:forceUpdate() -- Now, as it may be wanted elsewhere in this same step.
  end
end

return particles
