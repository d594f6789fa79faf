-- origin: decided
-- frames: 200
-- stderr: is not a .pex file
MOAISim.openWindow("case", 32, 32)
local layer = MOAIRenderMgr.addLayer()

local function writeEffect(name, duration, lifeSpan)
  local file = assert(io.open(name, "w"))
  file:write(([[<particleEmitterConfig><maxParticles value="30"/><duration value="%g"/><particleLifeSpan value="%g"/>
    <startParticleSize value="4"/><finishParticleSize value="4"/>
    </particleEmitterConfig>]]):format(duration, lifeSpan or 0.5))
  file:close()
  return name
end

local function isShown(effect)
  for _, prop in ipairs({ layer:getPartition():propListForRect(-100, -100, 100, 100) }) do
    if prop == effect:getSystem() then return true end
  end
  return false
end

local function watch(name, duration, x)
  local effect, seconds = layer:addEffect(writeEffect(name, duration), x, 5), 0
  MOAICoroutine.spawn(function()
    repeat seconds = seconds + coroutine.yield() until seconds > 0.2
    local left, bottom, _, right, top = effect:getSystem():getWorldBounds()
    print(name, "is at", ("%.0f %.0f"):format((left + right) / 2, (bottom + top) / 2), isShown(effect))
    repeat seconds = seconds + coroutine.yield() until not effect:isActive()
    print(name, "ended after", ("%.1f"):format(seconds), isShown(effect))
  end)
  return effect
end

watch("burst.pex", 0, -10)
watch("timed.pex", 1, 0)
local endless = watch("endless.pex", -1, 10)
MOAICoroutine.spawn(function()
  MOAICoroutine.wait(2)
  endless:finish()
end)
local brief = layer:addEffect(writeEffect("brief.pex", 0.1, 1e-20))
MOAICoroutine.spawn(function()
  MOAICoroutine.wait(3)
  print("a tiny life span ends", not brief:isActive())
end)
print("refused", layer:addEffect("assets/quad.png"))
