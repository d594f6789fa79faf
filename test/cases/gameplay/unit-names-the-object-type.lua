-- origin: decided
-- stderr: "tile" of "Place" has the type object, got the number 1
package.loaded.level = { place = function(inputs) print(inputs.tile:getClassName(), inputs.ground) end }
local file = assert(io.open("level.script_flow_nodes", "wb"))
file:write [[nodes = [ { name = "Place" function = "level.place" args = { tile = "unit" ground = "bool" } } ] ]]
file:close()
print(MOAIScriptNode.loadDefinitions("level.script_flow_nodes"))
MOAIScriptNode.create("Place", { tile = MOAIProp.new(), ground = true }):trigger()
print(MOAIScriptNode.create("Place", { tile = 1 }) == nil, MOAIScriptNode.create("Place", { ground = 1 }) == nil)
