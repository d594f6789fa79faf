-- The foes: a flock for each kind, which follows a field round the walls to the witch.
local night, horde = require("night"), {}

---@type fun(prop: MOAIProp2D, reach: number, except: table?): MOAIProp2D?
function horde.find(prop, reach, except)
  local x, y = prop:getLoc()
  return (night.actors:findNearest(x, y, reach + 10, function(foe)
    return foe.kind and not (except and except[foe]) and foe:distanceTo(prop) < reach + foe.kind.radius
  end))
end

---@type fun(foe: MOAIProp2D, strength: number)
function horde.hurt(foe, strength)
  local damage, x, y = math.floor(strength * (1 + night.ranks.power / 3) + night.random:int(0, 2)), foe:getLoc()
  local number = night.numbers:addText(tostring(damage), x, y + 6, { size = 7, color = "#fd5", outline = "#213" })
  number:moveLoc(0, 10, 0.4, MOAIEaseType.BACK):setListener(MOAIAction.EVENT_STOP, function() number:destroy() end)
  MOAIUntzSystem.playSound("sounds/hit.ogg",
    { at = foe, range = 260, volume = 0.5, pitch = night.random:float(0.8, 1.2) })
  foe.health = foe.health - damage
  if foe.health > 0 then return foe:flash("#fff", 0.15) end
  night.add(night.loot, "gem", x, y).worth, night.kills = foe.kind.gems, night.kills + 1
  night.glow:addEffect("effects/burst.pex", x, y)
  MOAIEaseDriver.tween(night, { shownKills = night.kills }, 0.3)
  foe:destroy()
end

function horde.rise()
  local field, flocks, risen = MOAIFlowField.new(night.walls, { radius = 5 }):follow(night.witch), {}, 0
  for i, kind in ipairs(night.FOES) do
    flocks[i] = MOAIFlock.new():start()
    flocks[i]:setSpeedRange(0, kind.speed)
    flocks[i]:setRadius(2.4 * kind.radius)
    flocks[i]:addBehavior(MOAIFlock.SEPARATE, 3)
    flocks[i]:addBehavior(field)
    flocks[i]:setSolids(night.walls, { radius = 5 })
  end
  while true do
    MOAICoroutine.wait(0.25)
    for _ = 1, math.min(night.getPressure(), night.MOST_FOES + night.kills - risen) do
      local kind, i = night.random:pick(night.FOES)
      local place = MOAIVec.temp(night.witch:getLoc()) + MOAIVec.temp(night.random:direction(280))
      if kind.from <= night.seconds and night.random:chance(kind.share / 40) and field:getDistance(place:unpack()) then
        local foe = night.add(night.actors, kind.clip, place:unpack())
        foe.kind, foe.health, risen = kind, kind.health * (1 + night.seconds / 170), risen + 1
        foe:setScl(place.x < night.witch:getLoc() and 1 or -1, 1)
        flocks[i]:addAgent(foe)
      end
    end
  end
end

return horde
