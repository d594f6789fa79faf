-- origin: decided
-- frames: 4
-- exit: 1
-- stderr: broken update
local function process(name, hooks)
  hooks.onFail = function() print(name, "failed") end
  return MOAIScriptAction.new(hooks)
end
local never = { onStart = function() print("never") end }
process("start", { onStart = function() error("broken start") end }):start():setNext(MOAIScriptAction.new(never))
process("update", { onUpdate = function() error("broken update") end }):start()
local thread = MOAICoroutine.new()
thread:run(function() error("broken coroutine") end)
thread:setNext(MOAIScriptAction.new(never))
process("sound", { onUpdate = function() print("still running") end }):start()

local broken = MOAIEventMgr.addListener("tick", function() print("once") error("broken listener") end)
MOAIEventMgr.addListener("tick", print)
MOAIEventMgr.send("tick", 1)
MOAIEventMgr.send("tick", 2)
print(broken:isActive())
