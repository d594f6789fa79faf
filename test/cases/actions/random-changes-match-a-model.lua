-- origin: decided
-- frames: 400
-- Through random attachments, stops, pauses and throttles, each step updates the actions that a recursive walk of a
-- plain tree does, in its order and with its times. Changes made during the walk never update an action twice.
local random = require "support.random"(1)
local top = { action = MOAIAction.new(), children = {}, throttle = 1 }
top.action:setAutoStop(false)
local nodes, updates, stops, expectedStops, meddles = {}, {}, 0, 0, false

local function isWithin(node, ancestor)
  while node and node ~= ancestor do node = node.parent end
  return node ~= nil
end

local function attach(node, parent)
  if parent == node.parent or isWithin(parent, node) then return end
  for index, sibling in ipairs(node.parent and node.parent.children or {}) do
    if sibling == node then table.remove(node.parent.children, index) end
  end
  if parent then table.insert(parent.children, node) else expectedStops = expectedStops + 1 end
  if not node.parent then node.fresh = true end
  node.parent = parent
end

local CHANGES = {
  function(node, other)
    node.action:attach(other.action)
    attach(node, other)
  end,
  function(node)
    node.action:start(top.action)
    attach(node, top)
    node.paused = false
  end,
  function(node)
    node.action:stop()
    attach(node, nil)
    node.paused = false
  end,
  function(node)
    node.paused = random.upTo(4) == 1
    node.action:pause(node.paused)
  end,
  function(node)
    node.throttle = random.pick { 0.5, 1, 2 }
    node.action:throttle(node.throttle)
  end,
  function(node)
    node.action:clear()
    while node.children[1] do attach(node.children[1], nil) end
  end,
}
local WEIGHTED = { 1, 1, 1, 1, 1, 2, 2, 2, 3, 4, 5, 6 }

local function change() CHANGES[random.pick(WEIGHTED)](random.pick(nodes), random.pick(nodes)) end

for id = 1, 40 do
  local node = { id = id, children = {}, throttle = 1 }
  node.action = MOAIScriptAction.new({
    onUpdate = function(_, step)
      updates[#updates + 1] = { node = node, step = step }
      if meddles and random.upTo(8) == 1 then change() end
    end,
  })
  node.action:setListener(MOAIAction.EVENT_STOP, function() stops = stops + 1 end)
  nodes[id] = node
end

local function walk(parent, step, expected)
  for _, node in ipairs(parent.children) do
    local own = node.fresh and 0 or step * node.throttle
    node.fresh = false
    if not node.paused then
      expected[#expected + 1] = { node = node, step = own }
      walk(node, own, expected)
    end
  end
  return expected
end

local function checkStep(timesAreKnown)
  local expected = walk(top, MOAISim.getStep(), {})
  assert(#updates == #expected, "the number of updates")
  for index, update in ipairs(updates) do
    assert(update.node == expected[index].node, "the order")
    assert(not timesAreKnown or math.abs(update.step - expected[index].step) < 1e-5, "the time")
  end
  return #expected
end

local function checkEachOnce()
  local seen = {}
  for _, update in ipairs(updates) do
    assert(not seen[update.node], "one update a step")
    seen[update.node] = true
  end
end

-- Nodes update after the actions, so this sees whole steps.
local judge, step, checked, exact = MOAIScriptNode.new(), 0, 0, true
judge:setCallback(function()
  step = step + 1
  if meddles then checkEachOnce() else checked = checked + checkStep(exact) end
  for _, node in ipairs(nodes) do assert(node.action:isActive() == (node.parent ~= nil), "isActive") end
  assert(stops == expectedStops, "the number of stops")
  exact = exact and not meddles
  updates, meddles = {}, step > 200 and step % 2 == 0
  for _ = 1, 5 do change() end
  if step == 390 then print("steps", step, "checked many", checked > 1000, "stopped many", stops > 100) end
end)
top.action:start()
MOAICoroutine.new():run(function()
  while true do
    judge:scheduleUpdate()
    coroutine.yield()
  end
end)
