-- origin: decided
-- frames: 130
-- In a random graph of every kind of reference, a collection takes just the objects that the roots do not reach, and
-- runs each one's finalizer once.
local random = require "support.random"(3)
local objects = setmetatable({}, { __mode = "v" })
local holds, finalized, roots, alive = {}, {}, {}, {}

local function add()
  local id, prop = #holds + 1, MOAIProp.new()
  prop:setFinalizer(function() finalized[id] = (finalized[id] or 0) + 1 end)
  objects[id], holds[id], roots[random.upTo(12)] = prop, {}, { id = id, object = prop }
  alive[#alive + 1] = id
end

-- Each makes `from` hold `to`, or with nil lets go, and returns the key under which the model notes it.
local REFERENCES = {
  function(from, to)
    from.field = to
    return "field"
  end,
  function(from, to)
    from:setListener(MOAIProp.EVENT_UPDATE, to and function() return to end)
    return "listener"
  end,
  function(from, to, noted)
    if noted.pin then from:unpin(objects[noted.pin]) end
    if to then from:pin(to) end
    return "pin"
  end,
  function(from, to, noted)
    if noted.link then from:clearNodeLink(objects[noted.link]) end
    if to then from:setNodeLink(to) end
    return "link"
  end,
  function(from, to)
    local deck = to and MOAIScriptDeck.new()
    if deck then deck:setDrawCallback(function() return to end) end
    from:setDeck(deck)
    return "deck"
  end,
}

local function change()
  local from, to = random.pick(alive), random.upTo(3) > 1 and random.pick(alive) or nil
  if from ~= to then holds[from][random.pick(REFERENCES)(objects[from], objects[to], holds[from])] = to end
end

local function reach(id, reached)
  if reached[id] then return end
  reached[id] = true
  for _, held in pairs(holds[id]) do reach(held, reached) end
end

local function mutate()
  collectgarbage("stop")
  for _ = 1, 6 do add() end
  for _ = 1, 25 do change() end
  collectgarbage("restart")
end

local function check()
  local reached = {}
  for _, root in pairs(roots) do reach(root.id, reached) end
  alive = {}
  for id = 1, #holds do
    assert((objects[id] ~= nil) == (reached[id] or false), "what is reached is alive, and no more")
    assert(finalized[id] == (not reached[id] and 1 or nil), "a finalizer runs once")
    if reached[id] then alive[#alive + 1] = id end
  end
end

MOAICoroutine.new():run(function()
  local most = 0
  for _ = 1, 120 do
    -- On a stack of its own, where no stale slot of this one can keep an object.
    coroutine.wrap(mutate)()
    MOAISim.forceGC()
    coroutine.yield()
    coroutine.wrap(check)()
    most = math.max(most, #alive)
  end
  print("made", #holds, "held through others", most > 24, "collected many", #holds - #alive > 300)
end)
