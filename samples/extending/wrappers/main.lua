local newMonster = require("monster")

local partition = MOAIPartition.new()

local function spawn()
  local monster = newMonster(10)
  monster:setBounds(-1, -1, 0, 1, 1, 0)
  monster:setLoc(5, -20)
  partition:insertProp(monster)
  monster:forceUpdate()
end

spawn()
collectgarbage()

-- Only the partition has held the monster, and it comes back with its fields.
local found = partition:propForPoint(5, 0, 0) --[[@as Monster]]
found:hit(4)
print(found.health, found:getLoc())
