-- What the witch does. Each function runs as a coroutine.
local night, horde = require("night"), require("horde")

local function walk()
  local witch, dashedAt, bittenAt = night.witch, -math.huge, 0
  while true do
    local seconds, dx, dy = coroutine.yield(), MOAIInputMgr.getAction("move"):getVector()
    if MOAIInputMgr.getAction("dash"):down() and night.seconds > dashedAt + 1 then
      dashedAt = night.seconds
      night.glow:addEffect("effects/dash.pex", witch:getLoc())
      MOAIUntzSystem.playSound("sounds/dash.ogg")
    end
    local stride = (70 + 9 * night.ranks.boots) * (night.seconds < dashedAt + 0.16 and 4.5 or 1) * seconds
    night.walls:slide(witch, dx * stride, dy * stride, { radius = 6 })
    if dx ~= 0 then witch:setScl(dx > 0 and 1 or -1, 1) end
    witch:playClip((dx ~= 0 or dy ~= 0) and "run" or "idle")
    local foe = night.seconds > math.max(bittenAt, dashedAt) + 0.5 and horde.find(witch, 3)
    if foe then
      night.health, bittenAt = night.health - foe.kind.bite, night.seconds
      night.camera:shake(3)
      night.pain:set("amount", 1)
      night.pain:seek("amount", 0, 0.5)
      MOAIUntzSystem.playSound("sounds/hurt.ogg")
    end
  end
end

---@param angle number
local function fly(angle)
  local dx, dy, x, y = 220 * math.cos(angle), 220 * math.sin(angle), night.witch:getLoc()
  local bolt, struck, hitsLeft = night.add(night.glow, "bolt", x, y), {}, 1 + night.ranks.pierce
  local flight = bolt:moveLoc(dx, dy, 0.9, MOAIEaseType.LINEAR)
  bolt:setRot(math.deg(angle))
  while coroutine.yield() and hitsLeft > 0 and flight:isBusy() and not night.walls:raycast(x, y, bolt:getLoc()) do
    local foe = horde.find(bolt, 4, struck)
    if foe then
      struck[foe], hitsLeft = true, hitsLeft - 1
      horde.hurt(foe, 10)
    end
  end
  bolt:destroyTree()
end

local function shoot()
  while true do
    MOAICoroutine.wait(0.4 * 0.82 ^ night.ranks.haste)
    local prey = horde.find(night.witch, 150)
    if prey then
      local aim = math.rad((MOAIVec.temp(prey:getLoc()) - MOAIVec.temp(night.witch:getLoc())):angle())
      for i = 0, night.ranks.volley do MOAICoroutine.spawn(fly, aim + math.ceil(i / 2) * (-1) ^ i * 0.17) end
      MOAIUntzSystem.playSound("sounds/shot.ogg", { pitch = night.random:float(0.9, 1.1) })
    end
  end
end

local function whirlAndGather()
  local wisps = {}
  while coroutine.yield() do
    local x, y = night.witch:getLoc()
    for i = 1, 2 * night.ranks.wisp do
      local angle = 3 * night.seconds + math.pi * i / night.ranks.wisp
      wisps[i] = wisps[i] or night.add(night.glow, "wisp", x, y)
      wisps[i]:setLoc(x + 30 * math.cos(angle), y + 30 * math.sin(angle))
      local foe = night.random:chance(0.2) and horde.find(wisps[i], 6)
      if foe then horde.hurt(foe, 8) end
    end
    for _, gem in ipairs(night.loot:findInCircle(x, y, 34 + 20 * night.ranks.magnet)) do
      gem:addLoc((MOAIVec.temp(x, y) - MOAIVec.temp(gem:getLoc())):limited(3):unpack())
      if gem:distanceTo(night.witch) < 6 then
        MOAIUntzSystem.playSound("sounds/gem.ogg", 1, 1 + night.gems / night.getPrice() / 2)
        night.gems = night.gems + gem.worth
        gem:destroy()
      end
    end
  end
end

return { walk, shoot, whirlAndGather }
