-- origin: decided
-- frames: 310
-- Through random links and marks, a step updates just the marked nodes and their dependents, once each and sources
-- first. Random parents give the world locations of a plain sum, and only a closing link is refused.
local random = require "support.random"(2)
local COUNT = 40
local nodes, transforms, order, marked = {}, {}, {}, {}

for id = 1, COUNT do
  nodes[id] = { native = MOAIScriptNode.new(), sources = {} }
  nodes[id].native:setCallback(function() order[#order + 1] = id end)
  transforms[id] = { native = MOAITransform.new(), x = 0 }
end
-- A link runs down this order, which has nothing to do with that of creation.
local ranked = {}
for id = 1, COUNT do table.insert(ranked, random.upTo(id), id) end

local function mark(id)
  marked[id] = true
  for other, node in ipairs(nodes) do
    if node.sources[id] and not marked[other] then mark(other) end
  end
end

local function relink()
  local rank = random.upTo(COUNT - 1)
  local source, node = ranked[rank], nodes[ranked[math.min(rank + random.upTo(8), COUNT)]]
  node.sources[source] = random.upTo(4) == 1 or nil
  node.native[node.sources[source] and "setNodeLink" or "clearNodeLink"](node.native, nodes[source].native)
end

local function checkOrder()
  local position = {}
  for index, id in ipairs(order) do
    assert(marked[id] and not position[id], "only marked nodes, once")
    position[id] = index
  end
  for id in pairs(marked) do
    assert(position[id], "every marked node")
    for source in pairs(nodes[id].sources) do assert((position[source] or 0) < position[id], "sources first") end
  end
  return #order
end

local refusals = 0

local function changeTransform()
  local child, parent = random.pick(transforms), random.upTo(6) > 1 and random.pick(transforms) or nil
  local above = parent
  while above and above ~= child do above = above.parent end
  if above then refusals = refusals + 1 else child.parent = parent end
  child.native:setParent(parent and parent.native)
  local moved = random.pick(transforms)
  moved.x = random.upTo(100)
  moved.native:setLoc(moved.x, 0)
end

local function worldX(transform) return transform and transform.x + worldX(transform.parent) or 0 end

MOAICoroutine.new():run(function()
  local updates = 0
  coroutine.yield()
  for _ = 1, 300 do
    order, marked = {}, {}
    for _ = 1, 10 do relink() end
    for _ = 1, 3 do
      local id = random.upTo(COUNT)
      nodes[id].native:scheduleUpdate()
      mark(id)
      changeTransform()
    end
    coroutine.yield()
    updates = updates + checkOrder()
    for _, transform in ipairs(transforms) do assert(transform.native:getWorldLoc() == worldX(transform), "the sum") end
  end
  print("many updates", updates > 3000, "many cycles refused", refusals > 20)
end)
