-- Prints the 99th-percentile and the median frame of churn, in milliseconds of processor time.
local common = require "common"
local FRAMES = 1000
local frame, last, times = 0, 0, {}
function common.tick()
  local now = os.clock()
  frame = frame + 1
  if frame > common.WARM_UP then times[#times + 1] = (now - last) * 1000 end
  last = now
  if #times < FRAMES then return false end
  table.sort(times)
  print(times[FRAMES * 99 / 100], times[FRAMES / 2])
  return true
end
require "moai.churn"
