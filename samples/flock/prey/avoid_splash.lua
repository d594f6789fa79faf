-- Scatters from the mouse while its button is down.
local sea = require "sea"
local REACH = 150

return function(agent)
  if not sea.splashing then return end
  local away = agent.position - sea.splash
  return away:withLength(math.max(0, 1 - away:length() / REACH))
end, 5
