-- Objects come with y upwards, their layers' offsets, and what their templates and tiles give them.
-- origin: decided
-- stderr: the map has no layer called "absent"
local content = require "support.content"
MOAIFileSystem.affirmPath("parts")
content.paint("parts/other.png", 4, "gb")
content.write("parts/other.tsj", [[{"type": "tileset", "image": "other.png", "tilewidth": 4, "tileheight": 4,
  "tiles": [{"id": 1, "type": "gem", "properties": [{"name": "worth", "type": "int", "value": 5}]}]}]])
content.write("parts/gem.tx", [[<template><tileset firstgid="1" source="other.tsj"/>
  <object name="blue" gid="2"><properties><property name="sound" type="file" value="ping.ogg"/>
  <property name="size" type="float" value="1.5"/></properties></object></template>]])
local map = content.map(10, 10, [[
<properties><property name="title">two
lines</property><property name="dark" type="bool" value="true"/><property name="sky" type="color" value="#ff102030"/>
 <property name="boss" type="class"><properties><property name="hp" type="int" value="3"/></properties></property>
</properties>
<objectgroup name="plain">
 <object id="1" name="door" type="exit" x="8" y="16" width="16" height="8"/>
 <object id="2" class="turned" x="8" y="16" width="16" height="8" rotation="90" visible="0"/>
 <object id="3" x="4" y="4"><point/></object>
 <object id="4" x="10" y="70"><polyline points="0,0 20,-10"/></object>
 <object id="5" x="0" y="0" width="20" height="10"><text>Grüße</text></object>
</objectgroup>
<group name="moved" offsetx="100"><objectgroup name="inner" offsety="10">
 <object id="6" template="parts/gem.tx" x="0" y="80"><properties><property name="size" type="float" value="2"/>
 </properties></object>
 <object id="7" x="0" y="60" width="10" height="20"><ellipse/></object>
</objectgroup></group>]], nil, 'backgroundcolor="#80ff0000"')
print(content.show(map:getProperties()), content.show { map:getBackgroundColor() })
for _, object in ipairs(map:getObjects()) do print(content.show(object)) end
print(#map:getObjects("plain"), #map:getObjects("moved"), map:getObjects("absent"), map:getLayer("absent"))
local properties, class = map:getTileProperties(map:getObjects("inner")[1].index + MOAIGrid.TILE_X_FLIP)
print(content.show(properties), class, content.show { map:getTileProperties(0) })
for _, prop in ipairs(map:getLayers()) do print(prop:getName(), prop:getKind(), prop:getLoc()) end
