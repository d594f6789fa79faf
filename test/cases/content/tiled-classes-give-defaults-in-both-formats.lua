-- The project file's classes give defaults and types, to maps in XML and in JSON alike.
-- origin: decided
local content = require "support.content"
MOAIFileSystem.affirmPath("maps")
content.write("game.tiled-project", [[{"propertyTypes": [
  {"type": "class", "name": "Door", "members": [
    {"name": "lock", "type": "class", "propertyType": "Lock", "value": {"pins": 7}},
    {"name": "sound", "type": "file", "value": "sounds/shut.ogg"},
    {"name": "label", "type": "string", "value": ""}]},
  {"type": "class", "name": "Lock", "members": [
    {"name": "pins", "type": "int", "value": 5},
    {"name": "keys", "type": "list", "value": [{"type": "int", "value": 1}]}]},
  {"type": "class", "name": "Ice", "members": [
    {"name": "friction", "type": "float", "value": 0.25}, {"name": "cold", "type": "bool", "value": true}]},
  {"type": "enum", "name": "Side", "values": ["Left"]}]}]])
content.paint("maps/sheet.png", 8, "r")

content.write("maps/a.tmx", [[<map class="Ice" width="1" height="1" tilewidth="8" tileheight="8">
<properties><property name="door" type="class" propertytype="Door"><properties>
 <property name="lock" type="class" propertytype="Lock"><properties>
  <property name="keys" type="list"><item type="int" value="3"/><item type="file" value="key"/></property>
 </properties></property>
 <property name="sound" type="file" value="creak"/><property name="label" value="sign.png"/>
</properties></property></properties>
<tileset firstgid="1" name="set" class="Lock" tilewidth="8" tileheight="8"><image source="sheet.png"/>
 <tile id="0" type="Ice"><properties><property name="cold" type="bool" value="false"/></properties></tile></tileset>
<objectgroup name="things" class="Lock"><object gid="1"/><object gid="1" type="Lock"/></objectgroup></map>]])
content.write("maps/a.tmj", [[{"class": "Ice", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
"properties": [{"name": "door", "type": "class", "propertytype": "Door", "value": {
  "lock": {"keys": [{"type": "int", "value": 3}, {"type": "file", "value": "key"}]},
  "sound": "creak", "label": "sign.png"}}],
"tilesets": [{"firstgid": 1, "name": "set", "class": "Lock", "tilewidth": 8, "tileheight": 8, "image": "sheet.png",
  "tiles": [{"id": 0, "type": "Ice", "properties": [{"name": "cold", "type": "bool", "value": false}]}]}],
"layers": [{"type": "objectgroup", "name": "things", "class": "Lock",
  "objects": [{"gid": 1}, {"gid": 1, "type": "Lock"}]}]}]])

local function describe(path)
  local map = assert(MOAITileMap.load(path))
  local objects = map:getObjects()
  return table.concat({ content.show { map:getProperties() }, content.show(map:getTilesets()),
    content.show { map:getLayer("things"):getProperties() }, content.show { map:getTileProperties(1) },
    content.show(objects[1].properties), content.show(objects[2].properties), map:getShapes("things")[1].friction },
    "\n")
end
print(describe("maps/a.tmx"))
print(describe("maps/a.tmx") == describe("maps/a.tmj"))

content.write("game.tiled-project", [[{"propertyTypes": [
  {"type": "class", "name": "Box",
   "members": [{"name": "in", "type": "class", "propertyType": "Box", "value": {}}]}]}]])
print(MOAITileMap.load("maps/a.tmx"))
