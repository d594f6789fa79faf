-- origin: decided
-- exit: 1
-- stderr: nested too deeply
local function listen(name, callback) return MOAIEventMgr.addListener(name, callback or function() end) end
local before = listen("echo")
local runaway = listen("echo", function() MOAIEventMgr.send("echo") end)
local after, elsewhere = listen("echo"), listen("other")
MOAIScriptNode.define("Idle", {}, function() end)
local node = MOAIScriptNode.create("Idle")
node:setTrigger("echo")
local sender = listen("go", function()
  MOAIEventMgr.send("echo")
  MOAIEventMgr.send("other")
end)
MOAIEventMgr.send("go")
print(runaway:isActive())
print(before:isActive(), after:isActive(), elsewhere:isActive(), node:isActive(), sender:isActive())
