-- Calls of Moai 0.x that became fields or got other names.
-- origin: decided
print(MOAIEnvironment.getScreenSize())
print(MOAIEnvironment.getDevModel(), MOAIEnvironment.isRetinaDisplay(), MOAIEnvironment.getConnectionType())
MOAIEnvironment.setValue("devModel", "Slab")
MOAISim.openWindow("compat", 40, 30)
print(MOAIEnvironment.getDevModel(), MOAIEnvironment.getScreenSize())
print(MOAISim.getDeviceSize())
MOAISim.setFrameSize(0.5)
print(MOAISim.getStep())

local source, dependent = MOAIScriptNode.new(), MOAIProp2D.new()
source:setCallback(function() print("source first") end)
dependent:setDependency(source)
source:scheduleUpdate()
dependent:forceUpdate()

local file = io.open("answer.lua", "w")
file:write("return 42")
file:close()
print(MOAIFileSystem.loadAndRunLuaFile("answer.lua"))

local font = MOAIFont.new()
font:loadFromTTF("font.ttf", "ab", 12, 144)
print(font:getScale())
