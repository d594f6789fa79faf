-- origin: decided
local content, geometry = require "support.content", require "support.geometry"
local map = content.map(6, 3, '<group name="all">' .. content.layer("ground", 6, 3, [[
0,0,3,0,0,0,
0,0,0,4,2,1,
1,1,1,1,1,1]]) .. [[
<objectgroup><object x="0" y="8" width="4" height="4"><ellipse/></object>
<object x="8" y="8" width="4" height="4">
<properties><property name="sensor" type="bool" value="true"/></properties></object>
</objectgroup></group>]], [[
<tile id="1"><objectgroup><object x="0" y="8"><polygon points="0,0 8,0 8,-8"/></object></objectgroup></tile>
<tile id="2" type="ledge"/><tile id="3" type="ladder"/>]])

local solids = map:getSolids("all", { oneWay = "ledge", ignore = { "ladder" } })
print("circle", solids:raycast(2, 40, 2, 0))
print("sensor", solids:raycast(10, 40, 10, 0))
print("ledge", solids:raycast(20, 40, 20, 0))
print("from below", solids:raycast(20, 10, 20, 40))
print("ladder", solids:raycast(28, 40, 28, 0))
print("slope", solids:raycast(36, 40, 36, 0))

local hero = geometry.newBody(12, 10)
local mover = solids:newMover(hero, { width = 2, height = 4 })
for _ = 1, 32 do mover:move(1, -1, 1) end
print("walks up", hero:getLoc())
map:getLayer("ground"):getGrid():setTile(2, 1, 0)
print("dug", solids:raycast(12, 40, 12, -10))
