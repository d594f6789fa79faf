-- origin: decided
-- frames: 5
-- exit: 1
-- stderr: broken behaviour
local seed = 1
local function random(size)
  seed = seed * 16807 % 2147483647
  return (seed / 2147483647 - 0.5) * size
end
local function newFlock(count)
  local flock = MOAIFlock.new():start()
  flock.props = {}
  for index = 1, count do
    local prop = MOAIProp2D.new()
    -- A few lie far out, which makes the index wrap round.
    prop:setLoc(random(index % 50 == 0 and 1e7 or 300), random(300))
    flock:addAgent(prop)
    flock.props[index] = prop
  end
  return flock
end
local function countNear(flock, agent, radius)
  local count = 0
  for _, prop in ipairs(flock.props) do
    if prop ~= agent.prop and agent.position:distance(MOAIVec.temp(prop:getLoc())) < radius then count = count + 1 end
  end
  return count
end

local prey, hunters = newFlock(300), newFlock(60)
prey:setRadius(25, 40)
prey:setEnemies(hunters)
local calls, wrong, seen, tables = 0, 0, 0, {}
prey:addBehavior(function() error("broken behaviour") end)
local function check(agent, friends, enemies)
  calls, seen = calls + 1, seen + #friends
  tables[agent.prop] = tables[agent.prop] or agent
  if #friends ~= countNear(prey, agent, 25) or #enemies ~= countNear(hunters, agent, 40)
    or tables[agent.prop] ~= agent then
    wrong = wrong + 1
  end
end
prey:addBehavior(check)

MOAICoroutine.new():run(function()
  coroutine.yield()
  coroutine.yield()
  print(calls, wrong, seen > 1000)
  prey:addBehavior(check, 0)
  prey:addBehavior(function(agent, friends)
    for _, friend in ipairs(friends) do friend.prop:destroy() end
    return agent.heading / 0
  end)
  coroutine.yield()
  print(calls, prey:getAgentCount() < 150, #prey:findAgents(0, 0, 1e8) == prey:getAgentCount())
end)
