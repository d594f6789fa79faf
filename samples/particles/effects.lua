-- Three effects, each one system. They all draw the same soft dot, one unit wide.
local effects = {}

local P = MOAIParticleScript
local const, reg = P.packConst, P.packReg
local Ease = MOAIEaseType

---@return MOAIGfxQuad2D
local function makeDot()
  local SIZE = 32
  local image = MOAIImage.new()
  image:init(SIZE, SIZE)
  for y = 0, SIZE - 1 do
    for x = 0, SIZE - 1 do
      local dx, dy = (x + 0.5) / SIZE * 2 - 1, (y + 0.5) / SIZE * 2 - 1
      local light = math.max(0, 1 - math.sqrt(dx * dx + dy * dy)) ^ 2
      image:setRGBA(x, y, light, light, light, light)
    end
  end
  local deck = MOAIGfxQuad2D.new()
  deck:setTexture(image):setFilter(MOAITexture.GL_LINEAR)
  return deck
end
local dot = makeDot()

---@param layer MOAILayer2D
---@param state MOAIParticleState
---@param capacity integer
---@param registers integer
---@return MOAIParticleSystem
local function newSystem(layer, state, capacity, registers)
  local system = MOAIParticleSystem.new()
  system:reserveParticles(capacity, registers)
  system:reserveSprites(capacity)
  system:reserveStates(1)
  system:setState(1, state)
  system:setDeck(dot)
  system:start()
  layer:insertProp(system)
  return system
end

---A script is frozen once a state has it, so this takes them finished.
---@param init MOAIParticleScript?
---@param render MOAIParticleScript
---@param minTerm number
---@param maxTerm number
---@return MOAIParticleState
local function newState(init, render, minTerm, maxTerm)
  local state = MOAIParticleState.new()
  state:setInitScript(init)
  state:setRenderScript(render)
  state:setTerm(minTerm, maxTerm)
  return state
end

---Opens a sprite that adds light. The colour is three operands.
---@param script MOAIParticleScript
---@param red number
---@param green number
---@param blue number
local function glow(script, red, green, blue)
  script:sprite()
  script:set(P.SPRITE_GLOW, const(1))
  script:set(P.SPRITE_RED, red)
  script:set(P.SPRITE_GREEN, green)
  script:set(P.SPRITE_BLUE, blue)
end

---Stars are born on two turning spiral arms, each at the speed of a circular orbit.
---@param layer MOAILayer2D
---@param magnet MOAIParticleForce
function effects.galaxy(layer, magnet)
  local STARS, RADIUS, LIFE = 24000, 260, 4
  local TURN_RATE = 0.35 -- Radians a second, for every orbit.
  local RED, GREEN, BLUE, SIZE = reg(1), reg(2), reg(3), reg(4)
  -- Registers past the reserved four are free scratch space.
  local SHARE, ANGLE, SPREAD, X, Y = reg(5), reg(6), reg(7), reg(8), reg(9)
  local ARM_ANGLE = P.packLiveReg(1)

  local init = P.new()
  init:rand(SHARE, const(0), const(1))
  init:rand(ANGLE, const(0), const(2))
  init:wrap(SPREAD, ANGLE, const(0), const(1))
  init:sub(ANGLE, ANGLE, SPREAD) -- 0 or 1: the arm.
  init:add(ANGLE, ANGLE, SHARE)
  init:add(ANGLE, ANGLE, SHARE)
  init:mul(ANGLE, ANGLE, const(-180))
  init:add(ANGLE, ANGLE, ARM_ANGLE)
  init:angleVec(X, Y, ANGLE)
  init:mul(SIZE, SHARE, const(RADIUS))
  init:mul(P.PARTICLE_X, X, SIZE)
  init:mul(P.PARTICLE_Y, Y, SIZE)
  init:mul(SPREAD, SPREAD, const(60))
  init:add(SPREAD, SPREAD, const(20))
  init:randVec(X, Y, const(0), SPREAD)
  init:add(P.PARTICLE_X, P.PARTICLE_X, X)
  init:add(P.PARTICLE_Y, P.PARTICLE_Y, Y)
  init:mul(P.PARTICLE_DX, P.PARTICLE_Y, const(-TURN_RATE))
  init:mul(P.PARTICLE_DY, P.PARTICLE_X, const(TURN_RATE))
  init:sub(RED, const(1.05), SHARE)
  init:rand(GREEN, const(0.25), const(0.55))
  init:add(BLUE, SHARE, const(0.2))
  init:rand(SIZE, const(1.3), const(2.7))
  init:mul(SIZE, SIZE, SIZE)

  local render = P.new()
  glow(render, RED, GREEN, BLUE)
  render:set(P.SPRITE_X_SCL, SIZE)
  render:set(P.SPRITE_Y_SCL, SIZE)
  render:ease(P.SPRITE_OPACITY, const(0), const(math.pi), Ease.LINEAR)
  render:sin(P.SPRITE_OPACITY, P.SPRITE_OPACITY)

  -- Together these two pull in proportion to distance, as 1 - (1 - u)^2 is nearly 2u for small u.
  local FAR = 10000
  local strength = TURN_RATE ^ 2 * FAR / 2
  local inward, outward = MOAIParticleForce.new(), MOAIParticleForce.new()
  inward:initRadial(strength)
  outward:initAttractor(FAR, -strength)
  local state = newState(init, render, LIFE / 2, LIFE * 1.5)
  state:pushForce(inward)
  state:pushForce(outward)
  state:pushForce(magnet)

  local system = newSystem(layer, state, STARS, 4)
  system:surge(STARS / 2)
  MOAICoroutine.new():run(function()
    while true do
      init:setReg(ARM_ANGLE, math.deg(TURN_RATE * MOAISim.getElapsedTime()))
      system:surge(STARS * MOAISim.getStep() / LIFE)
      coroutine.yield()
    end
  end)
end

---Embers that are left every few units along the emitter's path.
---@param layer MOAILayer2D
---@return MOAIParticleDistanceEmitter
function effects.trail(layer)
  local render = P.new()
  glow(render, const(1), const(1), const(1))
  render:ease(P.SPRITE_GREEN, const(0.8), const(0.15), Ease.SOFT_EASE_IN)
  render:ease(P.SPRITE_BLUE, const(0.4), const(0.1), Ease.EASE_IN)
  render:ease(P.SPRITE_X_SCL, const(24), const(0), Ease.SOFT_EASE_IN)
  render:set(P.SPRITE_Y_SCL, P.SPRITE_X_SCL)

  local state = newState(nil, render, 0.5, 1.4)
  local updraught = MOAIParticleForce.new()
  updraught:initLinear(0, 90)
  state:pushForce(updraught)

  local emitter = MOAIParticleDistanceEmitter.new()
  emitter:setSystem(newSystem(layer, state, 3000, 0))
  emitter:setDistance(3)
  emitter:setEmission(2)
  emitter:setMagnitude(0, 35)
  return emitter
end

---Sparks fly as streaks, then pass to a second state in which they glitter and fall.
---@param layer MOAILayer2D
---@return fun(x: number, y: number) setOff
function effects.fireworks(layer)
  local COLORS = { { 1, 0.35, 0.5 }, { 0.3, 1, 0.7 }, { 1, 0.75, 0.25 }, { 0.4, 0.6, 1 } }
  local RED, GREEN, BLUE = reg(1), reg(2), reg(3)

  local init = P.new()
  init:color(RED, GREEN, BLUE)
  local fly = P.new()
  glow(fly, RED, GREEN, BLUE)
  fly:vecAngle(P.SPRITE_ROT, P.PARTICLE_DY, P.PARTICLE_DX)
  fly:ease(P.SPRITE_X_SCL, const(60), const(10), Ease.SOFT_EASE_IN)
  fly:set(P.SPRITE_Y_SCL, const(6))
  local glitter = P.new()
  glow(glitter, const(1), const(0.9), const(0.7))
  glitter:rand(P.SPRITE_X_SCL, const(1), const(9))
  glitter:set(P.SPRITE_Y_SCL, P.SPRITE_X_SCL)
  glitter:ease(P.SPRITE_OPACITY, const(1), const(0), Ease.SOFT_EASE_OUT)

  local flying, glittering = newState(init, fly, 0.6, 1), newState(nil, glitter, 0.4, 1.4)
  flying:setNext(glittering)
  local gravity = MOAIParticleForce.new()
  gravity:initLinear(0, -70)
  for _, state in ipairs({ flying, glittering }) do
    state:pushForce(gravity)
    state:setDamping(2.4)
  end

  local system = newSystem(layer, flying, 6000, 3)
  local emitter = MOAIParticleTimedEmitter.new()
  emitter:setSystem(system)
  emitter:setMagnitude(60, 340)
  return function(x, y)
    system:setColor(unpack(COLORS[math.random(#COLORS)]))
    emitter:setLoc(x, y)
    emitter:surge(400)
  end
end

return effects
