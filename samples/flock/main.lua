-- Shoals of fish and the sharks that hunt them. How each kind steers is in prey/ and predators/:
-- add a file there to add a behaviour. Hold the mouse button to scare the fish.
local art, sea = require "art", require "sea"

local FISH, SHARKS = 700, 3
local BITE_REACH = 12

local layer, fish, sharks

local function spawn(flock, deck, x, y)
  local prop = layer:addSprite(deck, x, y)
  flock:addAgent(prop, MOAIVec.temp(60, 0):rotated(math.random(360)):unpack())
  return prop
end

local function spawnFish(x, y)
  local prop = spawn(fish, art.fish, x, y)
  local depth = math.random()
  prop:setScl(0.7 + 0.5 * depth, 0.7 + 0.5 * depth)
  if math.random() < 0.12 then
    prop:setColor(1, 0.72, 0.25, 1)
  else
    prop:setColor(0.3 + 0.55 * depth, 0.65 + 0.32 * depth, 0.8 + 0.2 * depth, 1)
  end
end

-- A shark's component: it eats a fish that comes within reach of its nose.
local Jaws = {}
function Jaws:onUpdate()
  local nose = MOAIVec.temp(self.owner:modelToWorld(34, 0))
  local caught = fish:findAgents(nose.x, nose.y, BITE_REACH)[1]
  if caught then MOAIEventMgr.send("caught", caught) end
end

local function replaceFish(caught)
  caught:destroy()
  spawnFish(-sea.WIDTH / 2 - 10, (math.random() - 0.5) * sea.HEIGHT)
end

local function newFlock(behaviors, minSpeed, maxSpeed, acceleration)
  local flock = MOAIFlock.new()
  flock:setSpeedRange(minSpeed, maxSpeed)
  flock:setAcceleration(acceleration)
  flock:setFacing(true)
  assert(flock:loadBehaviors(behaviors))
  return flock:start()
end

MOAISim.openWindow("Flock", sea.WIDTH, sea.HEIGHT)

function init() -- luacheck: globals init
  layer = MOAIRenderMgr.addLayer()
  layer:addSprite(art.water)

  fish, sharks = newFlock("prey", 55, 130, 420), newFlock("predators", 70, 115, 130)
  fish:setRadius(34, 110)
  fish:setEnemies(sharks)
  fish:addBehavior(MOAIFlock.SEPARATE, 0.9)
  fish:addBehavior(MOAIFlock.COHERE, 0.7)
  sharks:setRadius(160, 220)
  sharks:setEnemies(fish)
  sharks:addBehavior(MOAIFlock.SEPARATE, 1.5)

  for _ = 1, FISH do spawnFish(sea.randomPoint()) end
  for _ = 1, SHARKS do
    local shark = spawn(sharks, art.shark, sea.randomPoint())
    shark:setPriority(2 ^ 30)
    shark:addScript(MOAIScriptAction.new(Jaws)):setInterval(0.1)
  end
  MOAIEventMgr.addListener("caught", replaceFish)
end

function update() -- luacheck: globals update
  local device = MOAIInputMgr.device
  sea.splashing = device.mouseLeft:isDown()
  sea.splash:store(layer:wndToWorld(device.pointer:getLoc()))
end
