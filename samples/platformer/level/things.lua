-- What the fox finds on her way. Each function is the whole life of one object of the map.
local things = {}

---Returns when the fox touches a box about the object.
---@param level Level
---@param object MapObject
---@param reachX number
---@param reachY number
local function awaitFox(level, object, reachX, reachY)
  repeat coroutine.yield() until level.fox:isAt(object.x, object.y, reachX, reachY)
end

---Returns when the fox takes it, and false at once if she has it already.
---@param level Level
---@param object MapObject
---@return boolean
local function collect(level, object)
  local kind, isThere = object.class, not level.journey.taken[object.id]
  level.total[kind] = level.total[kind] + 1
  if isThere then
    local sprite = level:addThing(kind, object.x, object.y)
    sprite:playClip(kind):setTime(object.id % 7 / 10)
    awaitFox(level, object, 7, 7)
    sprite:destroy()
    level.journey.taken[object.id] = true
  end
  level.found[kind] = level.found[kind] + 1
  return isThere
end

-- Fireflies that are caught in a row climb a scale.
local SCALE, RUN_SECONDS = { 0, 2, 4, 7, 9, 12 }, 0.8
local note, lastCatch = 0, 0

---@param level Level
---@param object MapObject
function things.firefly(level, object)
  if not collect(level, object) then return end
  note = math.abs(level.journey.seconds - lastCatch) < RUN_SECONDS and math.min(note + 1, #SCALE) or 1
  lastCatch = level.journey.seconds
  level:burst("sparkle", "firefly", object.x, object.y, 2 ^ (SCALE[note] / 12))
end

---@param level Level
---@param object MapObject
function things.star(level, object)
  if collect(level, object) then level:burst("starburst", "star", object.x, object.y) end
end

---@param level Level
---@param x number
---@param y number
local function addFirelight(level, x, y)
  local glow = level:addThing("glow", x, y)
  glow:setBlendMode(MOAIProp.GL_ONE, MOAIProp.GL_ONE)
  glow:setScl(0, 0)
  glow:seekScl(1, 1, 0.5, MOAIEaseType.EASE_IN)
  level.back:addEffect("effects/embers.pex", x, y)
end

---A checkpoint. Lanterns are numbered from left to right.
---@param level Level
---@param object MapObject
function things.lantern(level, object)
  local sprite, flameY = level:addThing("lantern", object.x, object.y), object.y + 13
  if object.id > level.journey.lantern then
    awaitFox(level, object, 6, 64)
    level.journey.lantern = math.max(level.journey.lantern, object.id)
    level.home, level.fox.hearts = object, level.fox.HEARTS
    level:burst("sparkle", "lantern", object.x, flameY)
    MOAIEventMgr.post("lantern lit")
  end
  sprite:playClip("lantern lit")
  addFirelight(level, object.x, flameY)
end

---@param level Level
---@param object MapObject
function things.beacon(level, object)
  local sprite = level:addThing("beacon", object.x, object.y)
  awaitFox(level, object, 16, 48)
  level.isWon = true
  sprite:playClip("beacon lit")
  addFirelight(level, object.x, object.y + 34)
  level.camera:shake(2.5, 0.5)
  MOAIUntzSystem.playMusic(nil, 0.3)
  level:burst("fireworks", "beacon", object.x, object.y + 30)
  level:setOffFireworks(object.x - 50, object.y + 55, math.huge)
end

---@param level Level
---@param object MapObject
function things.spring(level, object)
  local SPEED = 530
  local sprite = level:addThing("spring", object.x, object.y)
  while true do
    awaitFox(level, { x = object.x, y = object.y - 4 }, 5, 4)
    level.fox:launch(SPEED)
    level:burst("poof", "spring", object.x, object.y)
    MOAICoroutine.blockOnAction(sprite:playClip("spring bounce", MOAITimer.NORMAL))
  end
end

---@param level Level
---@param object MapObject
function things.sign(level, object)
  local REACH, LINGER = 30, 1.5
  level:addThing("sign", object.x, object.y)
  while true do
    awaitFox(level, object, REACH, 40)
    level.hint = object.properties.text
    while level.fox:isAt(object.x, object.y, REACH, 70) do coroutine.yield() end
    MOAICoroutine.wait(LINGER)
    if level.hint == object.properties.text then level.hint = nil end
  end
end

return things
