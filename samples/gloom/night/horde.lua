-- The foes: a flock for each kind, which follows a field to the witch.
local night, rules = require("night.state"), require("night.rules")
local horde = {}

---@type fun(prop: MOAIProp2D, reach: number, except: table?): MOAIProp2D?
function horde.findTouching(prop, reach, except)
  local x, y = prop:getLoc()
  return (night.actors:findNearest(x, y, reach + 10, function(foe)
    return foe.kind and not (except and except[foe]) and foe:distanceTo(prop) < reach + foe.kind.radius
  end))
end

---@type fun(damage: integer, x: number, y: number)
local function showDamage(damage, x, y)
  local number = night.numbers:addText(tostring(damage), x, y + 6, { size = 7, color = "#ffd95a", outline = "#24162e" })
  MOAICoroutine.blockOnAction(number:moveLoc(0, 10, 0.4, MOAIEaseType.BACK))
  number:destroy()
end

---@type fun(foe: MOAIProp2D, strength: number)
function horde.hurt(foe, strength)
  local damage, x, y = math.floor(strength * (1 + 0.35 * night.ranks.power) + night.random:int(0, 2)), foe:getLoc()
  foe.health = foe.health - damage
  foe:flash("#fff", 0.15)
  MOAICoroutine.spawn(showDamage, damage, x, y)
  MOAIUntzSystem.playSound("sounds/hit.ogg", { at = { x, y }, range = 260, pitch = night.random:float(0.8, 1.2) })
  if foe.health > 0 then return end
  local isHeart = night.random:chance(0.008)
  night.add(night.loot, isHeart and "heart" or "gem", x, y).gems = not isHeart and foe.kind.gems
  night.glow:addEffect("effects/burst.pex", x, y)
  night.kills = night.kills + 1
  MOAIEventMgr.send("kill")
  foe:destroy()
end

function horde.rise()
  local flocks, risen, due, reapers, random = {}, 0, 0, 0, night.random
  local roundWalls, straight = MOAIFlowField.new(night.walls, { radius = 5 }):follow(night.hero), function(agent)
    return (MOAIVec.temp(night.hero:getLoc()) - agent.position):normalized()
  end
  for _, kind in ipairs(rules.FOES) do
    flocks[kind] = MOAIFlock.new():start()
    flocks[kind]:setSpeedRange(0, kind.speed)
    flocks[kind]:setRadius(2.4 * kind.radius)
    flocks[kind]:addBehavior(MOAIFlock.SEPARATE, 3)
    flocks[kind]:addBehavior(kind.passesWalls and straight or roundWalls)
    flocks[kind]:setSolids(not kind.passesWalls and night.walls or nil, { radius = kind.radius })
  end

  for seconds in coroutine.yield do
    due = due + seconds * rules.foesASecond(night.seconds)
    for _ = risen + 1, math.min(due, night.kills + rules.MOST_FOES) do
      local kind, x, y = random:pick(rules.FOES), (MOAIVec.temp(random:direction(280)) + MOAIVec.temp(night.hero:getLoc())):unpack()
      local isReaperDue = night.seconds > 60 * (reapers + 1)
      kind = isReaperDue and rules.FOES[#rules.FOES] or kind
      if (isReaperDue or kind.from <= night.seconds) and roundWalls:getDistance(x, y) then
        local foe = night.add(night.actors, kind.clip, x, y)
        foe.kind, foe.health, risen = kind, kind.health * (1 + night.seconds / 120), risen + 1
        foe:setScl(x < night.hero:getLoc() and 1 or -1, 1)
        flocks[kind]:addAgent(foe)
        if isReaperDue then reapers = reapers + 1 MOAIUntzSystem.playSound("sounds/toll.ogg") end
      end
    end
  end
end

return horde
