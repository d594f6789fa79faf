-- Swims the way that its neighbours do.
return function(agent, friends)
  if #friends == 0 then return end
  local sum = MOAIVec.temp()
  for _, friend in ipairs(friends) do sum = sum + friend.heading end
  return sum:normalized() - agent.heading * 0.8
end, 0.8
