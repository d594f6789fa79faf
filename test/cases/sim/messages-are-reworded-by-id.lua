-- origin: decided
local messages = MOAILogMgr.getMessages()
print(messages["timer.mode"])
for id, text in pairs(messages) do assert(id:match("^%l%w*%.%l%w*$") and text ~= "", id) end

MOAILogMgr.openFile("log")
MOAILogMgr.registerLogMessage("timer.mode", "« {1} » n'est pas un mode")
MOAITimer.new():setMode(99)
MOAILogMgr.registerLogMessage("timer.mode", "")
MOAITimer.new():setMode(98)
MOAILogMgr.registerLogMessage("timer.moed", "")
MOAILogMgr.closeFile()
for line in io.lines("log") do print((line:gsub("^.*warning: ", ""))) end
