-- Darts away from sharks, the harder the nearer they are.
local SAFE_DISTANCE = 110

return function(agent, _, enemies)
  local push = MOAIVec.temp()
  for _, shark in ipairs(enemies) do
    local away = agent.position - shark.position
    push = push + away:withLength(1 - away:length() / SAFE_DISTANCE)
  end
  return push
end, 4
