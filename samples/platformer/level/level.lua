-- A map brought to life. Each of its objects becomes a coroutine, chosen by the object's class.
local Fox, ui = require("level.fox"), require("ui")
local creatures, platforms, things = require("level.creatures"), require("level.platforms"), require("level.things")

---@class MapObject
---@field id integer
---@field class string
---@field x number
---@field y number
---@field points? number[] the two ends of a path
---@field properties table

---@class Level
---@field scope MOAIAction pausing it pauses all that moves or sounds
---@field journey Journey
---@field back MOAILayer2D
---@field actors MOAILayer2D
---@field front MOAILayer2D
---@field camera MOAICamera2D
---@field follower MOAICameraFollower
---@field world MOAIBox2DWorld
---@field fox Fox
---@field home { x: number, y: number } where the fox comes back after a fall
---@field found { firefly: integer, star: integer }
---@field total { firefly: integer, star: integer }
---@field hint? string the text of the sign that the fox is at
---@field isWon boolean
local Level = {}
Level.__index = Level

local GRAVITY = 900

---@param map MOAITileMap
function Level:build(map)
  local camera, world, properties = MOAICamera2D.new(), MOAIBox2DWorld.new(), map:getProperties()
  local _, _, width, height = map:getBounds()
  self.camera, self.world = camera, world
  self.back, self.actors = MOAIRenderMgr.addLayer(camera), MOAIRenderMgr.addLayer(camera)
  self.front = MOAIRenderMgr.addLayer(camera)
  map:insertProps(self.back, "behind")
  map:insertProps(self.front, "front")
  self.front:addEffect(properties.weather):setParent(camera)
  MOAIUntzSystem.playMusic(properties.music)

  world:setUnitsToMeters(1 / 16)
  world:setGravity(0, -GRAVITY)
  for _, body in ipairs(map:addBodies(world, "ground")) do body.isOneWay = body.class == "plank" end
  for side = 0, width, width do world:addBody(MOAIBox2DBody.STATIC, side, 0):addRect(-1, 0, 1, 2 * height) end

  for _, object in ipairs(map:getObjects("things")) do
    if object.class == "start" and not self.home or object.id == self.journey.lantern then self.home = object end
    local live = things[object.class] or creatures[object.class] or platforms[object.class]
    if live then MOAICoroutine.spawn(live, self, object) end
  end
  self.fox = Fox.new(self)
  world:start() -- After the fox, so that a key moves her in the same step.
  -- The margin keeps a shake from showing what is past the map's edge.
  local bounds = { 0, 4, width, height }
  self.follower = camera:follow(self.fox.gaze, { lag = 0.13, deadZone = { 8, 16 }, bounds = bounds })
end

---@param name string
---@param journey Journey
---@return Level
function Level.new(name, journey)
  local self = setmetatable({
    scope = MOAIAction.new():setScope():start(), journey = journey, isWon = false,
    found = { firefly = 0, star = 0 }, total = { firefly = 0, star = 0 },
  }, Level)
  self.scope:enter(function() self:build(assert(MOAIResourceMgr.get("maps/" .. name .. ".tmx"))) end)
  return self
end

---The scene behind the title, where the fox rests by a lantern.
---@return Level
function Level.showCamp()
  local camp = Level.new("title", { level = 0, lantern = math.huge, taken = {}, seconds = 0 })
  camp.fox.isResting = true
  camp.follower:stop()
  camp.camera:setLoc(160, 90)
  return camp
end

---@param clip string
---@param x number
---@param y number
---@return MOAIProp2D
function Level:addThing(clip, x, y) return ui.addThing(self.back, clip, x, y) end

---Particles with a sound.
---@param effect string
---@param sound string
---@param x number
---@param y number
---@param pitch? number
function Level:burst(effect, sound, x, y, pitch)
  self.front:addEffect("effects/" .. effect .. ".pex", x, y)
  MOAIUntzSystem.playSound("sounds/" .. sound .. ".ogg", 1, pitch)
end

---@param x number
---@param y number
---@param count number
function Level:setOffFireworks(x, y, count)
  MOAICoroutine.spawn(function()
    for rocket = 1, count do
      MOAICoroutine.wait(0.4)
      self.back:addEffect("effects/fireworks.pex", x + 120 * math.sin(rocket * 2.4), y + 25 * math.cos(rocket * 1.7))
    end
  end)
end

return Level
