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

local counter
MOAIScriptNode.define("Count", { from = "number" }, function(inputs)
  if inputs.from == 1 then counter:setAttr("from", 2) end
  return { to = inputs.from }
end, { to = "number" })
counter = MOAIScriptNode.create("Count", { from = 0 })
MOAICoroutine.spawn(function()
  coroutine.yield()
  counter:setAttr("from", 1)
  counter:trigger()
  coroutine.yield()
  print("its own new input", counter:getAttr("to"))
end)
