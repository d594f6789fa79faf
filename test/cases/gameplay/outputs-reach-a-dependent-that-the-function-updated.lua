-- origin: decided
-- frames: 5
local door = MOAIProp2D.new()
MOAIScriptNode.define("Open", {}, function()
  door:forceUpdate()
  return { x = 42 }
end, { x = "number" })
local node = MOAIScriptNode.create("Open")
node:setTrigger("open")
door:setAttrLink(MOAITransform.ATTR_X_LOC, node, node:getAttrID("x"))
MOAICoroutine.spawn(function()
  coroutine.yield()
  MOAIEventMgr.send("open")
  coroutine.yield()
  print(door:getLoc())
end)
