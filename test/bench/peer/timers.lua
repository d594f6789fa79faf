-- moai/timers.lua with a set of handles, as hump.timer and its kin have.
local common = require "common"

local timers, rings = {}, 0
for _ = 1, 20000 * common.SCALE do
  timers[{ time = 0, span = common.random(0.2, 2), ring = function() rings = rings + 1 end }] = true
end
function common.check() return rings end
return function()
  for timer in pairs(timers) do
    timer.time = timer.time + 1 / 60
    while timer.time >= timer.span do
      timer.time = timer.time - timer.span
      timer.ring()
    end
  end
end
