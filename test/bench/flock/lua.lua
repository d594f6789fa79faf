-- AGENTS agents that match their neighbours' heading in Lua, and separate natively.
local flock = require "flock.scene"(tonumber(os.getenv("AGENTS")))
flock:addBehavior(MOAIFlock.SEPARATE, 1)
flock:addBehavior(function(agent, friends)
  local count = #friends
  if count == 0 then return end
  local vx, vy = 0, 0
  for i = 1, count do
    local friend = friends[i]
    vx, vy = vx + friend.vx, vy + friend.vy
  end
  return vx / count - agent.vx, vy / count - agent.vy
end, 1 / 60)
