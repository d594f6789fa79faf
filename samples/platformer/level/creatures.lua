-- Creatures go to and fro along their paths. All but hedgehogs can be jumped on.
local ui = require("ui")

local BOUNCE_SPEED = 335

---@param speed number
---@param isPrickly boolean
---@return fun(level: Level, object: MapObject)
local function creature(speed, isPrickly)
  return function(level, object)
    local from, to = MOAIVec.box(unpack(object.points, 1, 2)), MOAIVec.box(unpack(object.points, 3, 4))
    local sprite, fox, length = ui.addThing(level.actors, object.class, from:unpack()), level.fox, from:distance(to)
    local travelled = object.id * 7
    local x, y
    while true do
      travelled = (travelled + speed * coroutine.yield()) % (2 * length)
      x, y = from:lerp(to, 1 - math.abs(1 - travelled / length)):unpack()
      local facesRight = travelled < length
      if from.x == to.x then facesRight = fox.x > x end
      sprite:setLoc(x, y)
      sprite:setScl(facesRight and 1 or -1, 1)
      if not isPrickly and fox.vy < 0 and fox.y > y - 3 and fox:isAt(x, y, 8, 5) then break end
      if fox:isAt(x, y - 2, 5, 4) then fox:hurt(x) end
    end

    fox:launch(BOUNCE_SPEED, true)
    level.camera:shake(1.5, 0.15)
    level:burst("poof", "stomp", x, y)
    sprite:stopClip()
    MOAICoroutine.blockOnAction(sprite:seek(x, y - 6, 0, 1.5 * sprite:getScl(), 0.1, 0.25, MOAIEaseType.EASE_IN))
    sprite:destroy()
  end
end

return { beetle = creature(26, false), hedgehog = creature(20, true), wasp = creature(34, false) }
