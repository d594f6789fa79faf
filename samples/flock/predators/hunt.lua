-- Makes for where the nearest fish ahead of it is about to be.
local LEAD_SECONDS = 0.4

return function(shark, _, fish)
  local position, heading = shark.position, shark.heading
  local target, nearest = nil, math.huge
  for _, candidate in ipairs(fish) do
    local offset = candidate.position - position
    if offset:dot(heading) > 0 and offset:length() < nearest then target, nearest = candidate, offset:length() end
  end
  if target then return (target.position + target.velocity * LEAD_SECONDS - position):normalized() end
end
