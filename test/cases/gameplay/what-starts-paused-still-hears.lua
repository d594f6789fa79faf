-- origin: decided
local heard = 0
local function count() heard = heard + 1 end
MOAIScriptNode.define("Count", {}, count)
local node = MOAIScriptNode.create("Count")
node:setTrigger("ping")
for _, action in ipairs { node, MOAIEventMgr.addListener("ping", count) } do
  action:stop()
  action:pause()
  action:start()
end
MOAIEventMgr.send("ping")
print(heard)
