-- origin: decided
-- frames: 4
local layer, prop = MOAILayer2D.new(), MOAIProp2D.new()
prop:setBounds(-1, -1, 0, 1, 1, 0)
layer:insertProp(prop)
local Part = {}
for _, hook in ipairs { "onCreate", "onStart", "onAbort", "onDestroy" } do
  Part[hook] = function(self) print(self.name, hook, self.owner == prop) end
end
local function part(name) return MOAIScriptAction.new(Part, { name = name }) end

local hatch = prop:addScript(part("hatch"))
hatch:setNext(part("fly"))
hatch:succeed()
prop:removeScript(prop:addScript(part("removed")))
local flock = MOAIFlock.new()
flock:addAgent(prop)
prop:forceUpdate()
print(#prop:getScripts(), layer:getPartition():propForPoint(0, 0) == prop)
prop:destroy()
prop:destroy()
print(#prop:getScripts(), layer:getPartition():propForPoint(0, 0), flock:getAgentCount(), hatch.owner)
print(type(MOAITextBox.new().addScript), type(MOAILayer.new().destroy))

local forgotten = MOAIProp2D.new()
forgotten:addScript(MOAIScriptAction.new()):succeed()
forgotten:setFinalizer(function() print("a prop and its finished script are collected") end)
forgotten = nil -- luacheck: ignore 311
MOAISim.forceGC()
