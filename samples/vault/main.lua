-- A level whose levers, doors and lamps are wired by data. This script only places things and names
-- them; vault.wiring says what works what. Click to walk, and press P to pause.
local art = require "art"

local TILE, WALK_SPEED = 48, 190
local MAP = {
  "####################",
  "#.....#......#.....#",
  "#.a...#...b..#.....#",
  "#.....#......#..$..#",
  "#.....1......#.....#",
  "#.....A......##3C###",
  "#.....#......2.....#",
  "#.....#......B.....#",
  "#.@...#......#.....#",
  "#.....#......#.....#",
  "####################",
}
local WIDTH, HEIGHT = #MAP[1] * TILE, #MAP * TILE
-- The hero walks these tiles until the first click.
local TOUR = { { 3, 3 }, { 5, 6 }, { 9, 6 }, { 11, 3 }, { 12, 8 }, { 17, 8 }, { 17, 4 } }

MOAISim.openWindow("Vault", WIDTH, HEIGHT)
local layer = MOAIRenderMgr.addLayer()

local world = MOAIBox2DWorld.new()
world:setUnitsToMeters(1 / TILE)
local objects = {} -- by the names that the wiring uses

local function centreOf(column, row)
  return (column - 0.5) * TILE - WIDTH / 2, HEIGHT / 2 - (row - 0.5) * TILE
end

local function place(deck, x, y, depth)
  local prop = layer:addSprite(deck, x, y)
  prop:setPriority(depth)
  return prop
end

local function addBlock(x, y)
  local body = world:addBody(MOAIBox2DBody.STATIC, x, y)
  body:addRect(-TILE / 2, -TILE / 2, TILE / 2, TILE / 2)
  return body
end

local function addSensor(x, y)
  local fixture = world:addBody(MOAIBox2DBody.STATIC, x, y):addCircle(0, 0, TILE / 4)
  fixture:setSensor(true)
  return fixture
end

-- A door's component: it is solid until it has slid nearly open.
local Solid = {}
function Solid:onUpdate() self.body:setActive(select(2, self.owner:getScl()) > 0.2) end
function Solid:onDestroy() self.body:destroy() end

local Walk = {}
function Walk:onUpdate()
  local way = self.goal - MOAIVec.temp(self.body:getPosition())
  self.body:setLinearVelocity((way * 12):limited(WALK_SPEED):unpack())
  if way:length() < 8 then self:succeed() end
end
function Walk:onSuccess() self.body:setLinearVelocity(0, 0) end

local hero
local function newWalk(x, y) return MOAIScriptAction.new(Walk, { body = hero, goal = MOAIVec.box(x, y) }) end

local function addTile(symbol, x, y)
  local letter = tonumber(symbol) and ("abc"):sub(symbol, symbol) or symbol:lower()
  local parts = art.mechanisms[letter]
  if symbol:match("[#%d]") then
    place(art.wall, x, y, 3)
    addBlock(x, y)
  else
    place(art.floor, x, y, 0)
  end
  if symbol:match("%d") then
    place(art.socket, x, y, 4)
    objects["lamp_" .. letter] = place(parts.lamp, x, y, 5)
    objects["lamp_" .. letter]:setScl(0, 0)
  elseif symbol:match("%l") then
    objects["lever_" .. letter] = place(parts.lever, x, y - 10, 1)
    objects["lever_" .. letter]:setRot(130)
    objects["touch_" .. letter] = addSensor(x, y)
    place(art.leverBase, x, y - 10, 2)
  elseif symbol:match("%u") then
    -- It hangs from the lamp's side, and slides open by shrinking towards it.
    local sideways = letter == "c"
    local door = place(parts.door, sideways and x - TILE / 2 or x, sideways and y or y + TILE / 2, 2)
    door:setRot(sideways and 90 or 0)
    door:addScript(MOAIScriptAction.new(Solid, { body = addBlock(x, y) }))
    objects["door_" .. letter] = door
  elseif symbol == "$" then
    objects.gem, objects.touch_gem = place(art.gem, x, y, 2), addSensor(x, y)
  elseif symbol == "@" then
    hero = world:addBody(MOAIBox2DBody.DYNAMIC, x, y)
    hero:addCircle(0, 0, 14)
    hero:setFixedRotation(true)
    place(art.hero, 0, 0, 6):setParent(hero)
  end
end

local function newClock(period)
  local keys = MOAIAnimCurve.new()
  keys:reserveKeys(1)
  keys:setKey(1, period / 2, 1)
  local clock = MOAITimer.new()
  clock:setSpan(period)
  clock:setMode(MOAITimer.LOOP)
  clock:setCurve(keys)
  return clock:start()
end

local walk
local level = MOAIAction.new():setScope(true):start()
level:enter(function()
  for row, symbols in ipairs(MAP) do
    for column = 1, #symbols do
      addTile(symbols:sub(column, column), centreOf(column, row))
    end
  end
  world:start()
  objects.clock = newClock(1.6)
  assert(MOAIScriptNode.loadDefinitions("vault.script_flow_nodes"))
  MOAIScriptNode.loadWiring("vault.wiring", objects)

  walk = MOAIAction.new():start()
  local leg = newWalk(hero:getPosition()):start(walk)
  for _, tile in ipairs(TOUR) do leg = leg:setNext(newWalk(centreOf(unpack(tile)))) end
end)

local device = MOAIInputMgr.device
device.mouseLeft:setCallback(function(down)
  if not down then return end
  walk:stop()
  walk = newWalk(layer:wndToWorld(device.pointer:getLoc())):start(level)
end)

local paused = false
device.keyboard:setCallback(function(key, down)
  if not (down and key == ("p"):byte()) then return end
  paused = not paused
  level:pause(paused)
end)
