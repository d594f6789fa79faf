-- The allocation log shows a large string, and nothing once it is off.
-- origin: decided
MOAILogMgr.openFile("log")
MOAISim.setLuaAllocLogEnabled(true)
MOAISim.setLuaAllocLogEnabled(true)
local first = ("a"):rep(500000)
MOAISim.setLuaAllocLogEnabled(false)
local second = ("b"):rep(900000)
MOAILogMgr.closeFile()

local largest = 0
for size in io.open("log"):read("*a"):gmatch("allocates (%d+)") do largest = math.max(largest, tonumber(size)) end
print(largest >= #first, largest < #second)
