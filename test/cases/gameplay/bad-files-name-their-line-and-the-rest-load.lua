-- origin: decided
-- frames: 2
local function write(path, text)
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
end
for _, text in ipairs {
  'nodes = [\r\n{ name = "A" }\r\n]', 'nodes = [\n\n{ name = A } ]', 'nodes = [\n{ name = "A }\n]',
  'nodes = [ {\nname "A" } ]', "nodes = [\n", "\n/* open", 'a = "\\q"', "a = 1\ra = 2", "a = 1e999",
  "version = 2", "nodes = 3", "", "a = " .. ("["):rep(100000),
} do
  write("bad", text)
  print(MOAIScriptNode.loadDefinitions("bad"))
end

MOAIFileSystem.affirmPath("flow")
write("flow/a.script_flow_nodes", "\nnodes = [ = ]")
write("flow/b.script_flow_nodes", [[
nodes = [
  { name = "Odd", function = "print", args = { n = "float" } }
  { name = "Good", function = "type", args = { n = "number" } }
] ]])
print(MOAIScriptNode.loadDefinitions("flow"))
write("wiring", [[
nodes = [
  { id = "odd", type = "Odd" }
  { id = "typed", type = "Good", inputs = { n = "one" } }
  { id = "typo", type = "Good", triger = "x" }
  { id = "good", type = "Good", inputs = { n = 1 } }
]
links = [ { from = "nobody.ATTR_X_LOC", to = "good.n" } ] ]])
local nodes, problems = MOAIScriptNode.loadWiring("wiring")
print(nodes.good:getAttr("n"), nodes.odd, nodes.typed)
print(problems)

MOAIFileSystem.affirmPath("steering")
write("steering/a.lua", "\n\nreturn function(")
write("steering/b.lua", "return 3")
write("steering/c.lua", "return function() return 1, 0 end, 0.5")
write("steering/notes.txt", "not a script")
local flock, agent = MOAIFlock.new():start(), MOAITransform2D.new()
local loaded, message = flock:loadBehaviors("steering/")
print(loaded, message:match("^steering/a.lua:3:"), message:match("\n(.*)"))
flock:addAgent(agent)
flock:setAcceleration(60)
MOAICoroutine.new():run(function()
  coroutine.yield()
  print(flock:getVelocity(agent))
end)
