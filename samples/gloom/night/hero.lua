-- What the witch does. Each function runs as a coroutine.
local night, rules, horde = require("night.state"), require("night.rules"), require("night.horde")
local hero = {}

function hero.walk()
  local witch, sinceDash, sinceBite = night.hero, math.huge, 0
  for seconds in coroutine.yield do
    local dx, dy = MOAIInputMgr.getAction("move"):getVector()
    sinceDash, sinceBite = sinceDash + seconds, sinceBite + seconds
    if MOAIInputMgr.getAction("dash"):down() and sinceDash > 1 then
      sinceDash = 0
      night.glow:addEffect("effects/dash.pex", witch:getLoc())
      MOAIUntzSystem.playSound("sounds/dash.ogg")
    end
    local stride = (70 + 9 * night.ranks.boots) * (sinceDash < 0.16 and 4.5 or 1) * seconds
    night.walls:slide(witch, dx * stride, dy * stride, { radius = 6 })
    if dx ~= 0 then witch:setScl(dx > 0 and 1 or -1, 1) end
    witch:playClip((dx ~= 0 or dy ~= 0) and "run" or "idle")

    local foe = sinceBite > 0.5 and sinceDash > 0.3 and horde.findTouching(witch, 3)
    if foe then
      night.health, sinceBite = night.health - foe.kind.bite, 0
      witch:flash("#f33", 0.4)
      night.camera:shake(3)
      night.pain:set("amount", 1)
      night.pain:seek("amount", 0, 0.5)
      MOAIUntzSystem.playSound("sounds/hurt.ogg")
    end
  end
end

---@type fun(angle: number)
local function fly(angle)
  local bolt, struck, hitsLeft = night.add(night.glow, "bolt", night.hero:getLoc()), {}, 1 + night.ranks.pierce
  local flight = bolt:moveLoc(220 * math.cos(angle), 220 * math.sin(angle), 0.9, MOAIEaseType.LINEAR)
  bolt:setRot(math.deg(angle))
  while hitsLeft > 0 and flight:isBusy() and night.walls:fits(bolt:getLoc()) do
    local foe = horde.findTouching(bolt, 4, struck)
    if foe then struck[foe], hitsLeft = true, hitsLeft - 1 horde.hurt(foe, 10) end
    coroutine.yield()
  end
  bolt:destroyTree()
end

function hero.shoot()
  while true do
    local x, y = night.hero:getLoc()
    local prey = night.actors:findNearest(x, y, 150, function(prop) return prop.kind end)
    if prey then
      local preyX, preyY = prey:getLoc()
      for i = 0, night.ranks.volley do
        MOAICoroutine.spawn(fly, math.atan2(preyY - y, preyX - x) + math.ceil(i / 2) * (-1) ^ i * 0.17)
      end
      MOAIUntzSystem.playSound("sounds/shot.ogg", { pitch = night.random:float(0.9, 1.1) })
    end
    MOAICoroutine.wait(prey and 0.4 * 0.82 ^ night.ranks.haste or 0)
  end
end

function hero.whirl()
  local wisps = {}
  for _ in coroutine.yield do
    local x, y = night.hero:getLoc()
    for i = 1, 2 * night.ranks.wisp do
      local angle = 3 * night.seconds + math.pi * i / night.ranks.wisp
      wisps[i] = wisps[i] or night.add(night.glow, "wisp", x, y)
      wisps[i]:setLoc(x + 30 * math.cos(angle), y + 30 * math.sin(angle))
      local foe = horde.findTouching(wisps[i], 5)
      if foe and night.seconds > (foe.burnsUntil or 0) then foe.burnsUntil = night.seconds + 0.3 horde.hurt(foe, 8) end
    end
  end
end

---@type fun(item: MOAIProp2D)
local function take(item)
  local x, y = night.hero:getLoc()
  MOAICoroutine.blockOnAction(item:seekLoc(x, y, 0.25, MOAIEaseType.BACK_AT_START))
  MOAIUntzSystem.playSound(item.gems and "sounds/gem.ogg" or "sounds/heart.ogg", 1, 1 + night.gems / rules.cost(#night.bag) / 2)
  night.gems = night.gems + (item.gems or 0)
  if not item.gems then night.health = math.min(night.health + 25, rules.toughness(night.ranks)) end
  item:destroy()
end

function hero.gather()
  for _ in coroutine.yield do
    local x, y = night.hero:getLoc()
    for _, item in ipairs(night.loot:findInCircle(x, y, 30 + 20 * night.ranks.magnet)) do
      item.taking = item.taking or MOAICoroutine.spawn(take, item)
    end
  end
end

return hero
