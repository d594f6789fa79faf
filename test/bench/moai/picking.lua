-- 2,000 questions a frame for the top sprite at a point, among 10,000 of which a tenth move.
local common, stage = require "common", require "moai.stage"
local random = common.random

local deck, props, hits, reach = stage.deck(), {}, 0, 1000 * math.sqrt(common.SCALE)
for i = 1, 10000 * common.SCALE do props[i] = stage.sprite(deck, random(-reach, reach), random(-reach, reach)) end
local partition = stage.layer:getPartition()
function common.check() return hits end
stage.run(function()
  for i = 1, #props / 10 do props[i]:addLoc(1, 0) end
  for _ = 1, 2000 * common.SCALE do
    if partition:propForPoint(random(-reach, reach), random(-reach, reach)) then hits = hits + 1 end
  end
end)
