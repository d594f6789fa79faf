-- A map and an atlas for misuse_scenes.lua, with names that misuse_values.lua passes.
local content = {}

local function write(path, text)
  local file = assert(io.open(path, "w"))
  file:write(text)
  file:close()
  return path
end

function content.loadMap()
  return assert(MOAITileMap.load(write("map.tmx", [[
<map width="2" height="2" tilewidth="8" tileheight="8">
 <tileset firstgid="1" tilewidth="8" tileheight="8"><image source="tiles.png"/>
  <tile id="2"><animation><frame tileid="0" duration="20"/><frame tileid="1" duration="20"/></animation></tile>
 </tileset>
 <group name="a">
  <layer name="b" width="2" height="2"><data encoding="csv">1,2,0,1</data></layer>
  <imagelayer parallaxx="0.5" repeatx="1"><image source="quad.png"/></imagelayer>
  <objectgroup><object gid="3" x="4" y="4"/><object><polygon points="0,0 8,0 0,8"/></object></objectgroup>
 </group>
</map>]])))
end

function content.loadAtlas()
  return assert(MOAISpriteDeck.load(write("atlas.json", [[
{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 20},
            "b": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "duration": 20}},
 "meta": {"image": "tiles.png",
          "frameTags": [{"name": "a", "from": 0, "to": 1}, {"name": "b", "from": 1, "to": 1}]}}]])))
end

return content
