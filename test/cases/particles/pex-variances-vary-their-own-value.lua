-- Start and finish sizes are drawn apart, stop at 0, and need no reserved registers.
-- frames: 63
-- origin: decided
local file = assert(io.open("test.pex", "w"))
file:write([[<pex><startParticleSize value="10"/>
  <finishParticleSize value="1"/><FinishParticleSizeVariance value="3"/></pex>]])
file:close()
local state, deck = MOAIParticleState.new(), MOAIGfxQuad2D.new()
state:setPlugin(MOAIParticlePexPlugin.load("test.pex"))
state:setTerm(0.99)

local systems = {}
for i = 1, 50 do
  local system = MOAIParticleSystem.new()
  system:reserveParticles(1, 0)
  system:reserveSprites(1)
  system:reserveStates(1)
  system:setState(1, state)
  system:setDeck(deck)
  system:setComputeBounds(true)
  system:pushParticle()
  systems[i] = system:start()
end

local function sizes()
  local low, high = math.huge, 0
  for _, system in ipairs(systems) do
    local size = system:getDims() / 1.4
    low, high = math.min(low, size), math.max(high, size)
  end
  return low, high
end

MOAICoroutine.new():run(function()
  print("start", sizes())
  repeat coroutine.yield() until systems[1]:isIdle()
  local low, high = sizes()
  print("finish", low < 0.5, high > 3.5, high <= 4)
end)
