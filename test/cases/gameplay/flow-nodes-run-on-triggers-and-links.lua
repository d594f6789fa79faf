-- origin: decided
-- frames: 6
-- stderr: "speed" of "Open door" has the type number, got string
package.loaded.doors = { open = function(inputs, payload) print("open", inputs.speed, inputs.label, payload) end }
MOAIScriptNode.define("Open door", { door = "object", speed = "number", label = "string" }, "doors.open")
MOAIScriptNode.define("Double", { value = "number" }, function(inputs)
  return { doubled = inputs.value * 2, text = "x" .. inputs.value }
end, { doubled = "number", text = "string" })

local lever, door = MOAITransform2D.new(), MOAITransform2D.new()
print(MOAIScriptNode.create("Open door", { speed = "fast" }) == nil, MOAIScriptNode.create("Unknown") == nil)
local level = MOAIAction.new():setScope():start()
local open, double
level:enter(function()
  open, double = MOAIScriptNode.create("Open door", { door = door }), MOAIScriptNode.create("Double")
end)
open:trigger("by hand")
double:setAttrLink("value", lever, MOAITransform.ATTR_Z_ROT)
open:setAttrLink("speed", double, "doubled")
open:setAttrLink("label", double, "text")
open:setTrigger("lever.pulled", "switch.pressed")
open:setSignal("door.opened")
door:setAttrLink(MOAITransform.ATTR_Y_LOC, double, double:getAttrID("doubled"))
MOAIEventMgr.addListener("door.opened", function() print("signalled", select(2, door:getLoc())) end)

MOAICoroutine.new():run(function()
  lever:setRot(20)
  MOAIEventMgr.send("lever.pulled", "sent")
  coroutine.yield()
  level:pause()
  lever:setRot(30)
  MOAIEventMgr.send("lever.pulled", "paused")
  coroutine.yield()
  print(double:getAttr("doubled"), open:getAttr("door") == door)
  level:pause(false)
  coroutine.yield()
  coroutine.yield()
  MOAIEventMgr.send("switch.pressed", "resumed")
  level:stop()
  MOAIEventMgr.send("lever.pulled", "stopped")
end)
