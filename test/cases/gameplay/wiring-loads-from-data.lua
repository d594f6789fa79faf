-- origin: decided
-- frames: 30
local function write(path, text)
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
end
package.loaded.level = {
  say = function(inputs) print(inputs.text, inputs.loud, inputs.count, inputs.who ~= nil) end,
  half = function(inputs) return { result = inputs.value / 2 } end,
}
write("level.script_flow_nodes", [[
version = 1
nodes = [
  { name = "Say", function = "level.say" /* a comment */
    args = { text = "string", loud = "boolean", "count": "number" who = "object" } }
  { name = "Half" function = "level.half" args = { value = "number" } returns = { result = "number" } },
] // the end]])
write("level.wiring", [[
{ "version": 1
events = [ { name = "plate", contact = "plate" } { name = "beat", keys = "clock" } ]
nodes = [
  { type = "Say", trigger = "plate", signal = "said", inputs = { text = "caf\u00e9 \"é\"", who = "lever" } }
  { id = "counter", type = "Say", trigger = ["beat", "said"], inputs = { text = "again", loud = false } }
  { id = "half", type = "Half" }
]
links = [
  { from = "lever.ATTR_Z_ROT", to = "half.value" }
  { from = "half.result", to = "counter.count" }
  { from = "half.result", to = "door.ATTR_X_LOC" }
] }]])

local world = MOAIBox2DWorld.new():start()
local plate = world:addBody(MOAIBox2DBody.STATIC):addRect(-1, -1, 1, 1)
plate:setSensor(true)
world:addBody(MOAIBox2DBody.DYNAMIC):addCircle(0, 0, 1)
local keys = MOAIAnimCurve.new()
keys:reserveKeys(1)
keys:setKey(1, 0.25, 1)
local clock = MOAITimer.new()
clock:setCurve(keys)
clock:start()
local lever, door = MOAITransform2D.new(), MOAITransform2D.new()
lever:setRot(90)

print(MOAIScriptNode.loadDefinitions("level.script_flow_nodes"))
local nodes, problem = MOAIScriptNode.loadWiring("level.wiring",
  { plate = plate, clock = clock, lever = lever, door = door })
door:forceUpdate()
print(nodes.half:getAttr("result"), problem, (door:getLoc()))
nodes = nil -- luacheck: ignore 311
collectgarbage()
