-- Everything that flies, apart from the ship. To the rules, each is a circle.
local art = require("art")
local effects = require("effects")
local stage = require("stage")

local bodies = {}

---@class Kind
---@field item Item
---@field size number Of its sprite.
---@field radius number
---@field looks integer? How many items, from `item` on, it may look like.
---@field trail TrailName?
---@field spin number? Degrees a second, at most.
---@field health integer? Bolts pass through what has none.
---@field points integer?
---@field sparks SparkName?

local Item = art.Item

---@type table<string, Kind>
bodies.Kind = {
  BOULDER = {
    item = Item.METEOR, looks = 3, size = 104, radius = 34, trail = "bigFire", spin = 70,
    health = 4, points = 50, sparks = "fire",
  },
  ROCK = {
    item = Item.METEOR, looks = 3, size = 52, radius = 18, trail = "smallFire", spin = 200,
    health = 1, points = 20, sparks = "fire",
  },
  RAIDER = { item = Item.RAIDER, size = 80, radius = 26, health = 3, points = 150, sparks = "venom" },
  ORB = { item = Item.ORB, size = 32, radius = 6, trail = "venom" },
  STAR = { item = Item.STAR, size = 62, radius = 32, trail = "stardust", spin = 120, points = 100 },
  BOLT = { item = Item.BOLT, size = 52, radius = 7 },
}

---@class Body
---@field kind Kind
---@field x number
---@field y number
---@field dx number
---@field dy number
---@field spin number
---@field age number
---@field health integer?
---@field isGone boolean? Set it to have the body removed.
---@field prop MOAIProp2D
---@field trail MOAIParticleDistanceEmitter?

---@type Body[]
bodies.all = {}

---@param kind Kind
---@param x number
---@param y number
---@param dx number
---@param dy number
---@return Body
function bodies.add(kind, x, y, dx, dy)
  local prop = art.newSprite(stage.actors, kind.item + math.random(kind.looks or 1) - 1, kind.size)
  prop:setLoc(x, y)
  local body = {
    kind = kind, x = x, y = y, dx = dx, dy = dy, age = 0, health = kind.health, prop = prop,
    spin = (kind.spin or 0) * (2 * math.random() - 1),
    trail = kind.trail and effects.newTrail(kind.trail, prop),
  }
  table.insert(bodies.all, body)
  return body
end

---@param body Body
---@param x number
---@param y number
---@param radius number
---@return boolean
function bodies.touches(body, x, y, radius)
  return not body.isGone and (body.x - x) ^ 2 + (body.y - y) ^ 2 < (body.kind.radius + radius) ^ 2
end

---@param step number
function bodies.update(step)
  local MARGIN = 120
  for index = #bodies.all, 1, -1 do
    local body = bodies.all[index]
    body.x, body.y, body.age = body.x + body.dx * step, body.y + body.dy * step, body.age + step
    if body.isGone or math.abs(body.x) > stage.halfWidth + MARGIN or math.abs(body.y) > stage.halfHeight + MARGIN then
      stage.actors:removeProp(body.prop)
      table.remove(bodies.all, index)
    else
      body.prop:setLoc(body.x, body.y)
      body.prop:addRot(body.spin * step)
    end
  end
end

return bodies
