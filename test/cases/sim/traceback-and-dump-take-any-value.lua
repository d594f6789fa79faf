-- origin: decided
-- exit: 1
-- stderr: ["size"] = 3
MOAISim.setTraceback(function(message) print("handler", type(message)) end)
MOAILuaRuntime.traceback({})
MOAILuaRuntime.traceback()
MOAILuaRuntime.dump()
MOAILuaRuntime.dump("box", { size = 3 })
MOAILuaRuntime.dumpStack(1, nil, MOAIAction.new(), _G)
print("alive")
