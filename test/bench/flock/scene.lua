-- A flock of transforms that is not drawn, at a density that gives each about 10 neighbours.
local common = require "common"

local RADIUS, NEIGHBOURS, SAMPLES = 20, 10, 200

-- Agents that bunched up or spread out would make the run measure something else.
local function checkDensity(flock, agents)
  local neighbours = 0
  for i = 1, SAMPLES do
    local x, y = agents[i]:getLoc()
    neighbours = neighbours + (#flock:findAgents(x, y, RADIUS) - 1) / SAMPLES
  end
  if math.abs(neighbours - NEIGHBOURS) > 2 then error(("agents have %.1f neighbours"):format(neighbours)) end
end

return function(count)
  local side = math.sqrt(count * math.pi * RADIUS ^ 2 / (NEIGHBOURS + 0.5))
  local flock, agents = MOAIFlock.new():start(), {}
  flock:setRadius(RADIUS)
  flock:setSpeedRange(20, 60)
  flock:setWrap(0, 0, side, side)
  for i = 1, count do
    agents[i] = MOAITransform2D.new()
    agents[i]:setLoc(common.random(0, side), common.random(0, side))
    flock:addAgent(agents[i], common.random(-40, 40), common.random(-40, 40))
  end
  MOAICoroutine.new():run(function()
    while not common.tick() do coroutine.yield() end
    checkDensity(flock, agents)
  end)
  return flock
end
