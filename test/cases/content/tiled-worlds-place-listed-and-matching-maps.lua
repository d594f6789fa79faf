-- A .world file places the maps that it lists, and those whose names match its patterns.
-- origin: decided
local content = require "support.content"
for _, name in ipairs({ "start", "p-x01-y0", "p-x-1-y2", "other" }) do
  content.write(name .. ".tmx", ([[<map width="2" height="1" tilewidth="8" tileheight="8">
    <objectgroup name="things"><object name="%s" x="3" y="2"><point/></object></objectgroup></map>]]):format(name))
end

local function load(pattern, level)
  return MOAITileMap.load(content.write("a.world", MOAIJsonParser.encode({
    maps = { { fileName = "start.tmx", x = 100, y = 50 } },
    patterns = { { regexp = pattern, multiplierX = 16, multiplierY = 8, offsetX = 100, offsetY = 50 } },
  })), level)
end

local PATTERN = [[^[o-q]-x0*(-?\d+)-y([^a-z]{1,2}?)\.tm.$]]
local world = assert(load(PATTERN))
for _, level in ipairs(world:getLevels()) do print(content.show { level:getBounds() }, (level:getLevelName())) end
for _, object in ipairs(world:getObjects("things")) do print(object.level, object.x, object.y) end
print(content.show { world:getBounds() }, #world:getLayers(), (world:getLevelAt(-1, -9):getLevelName()))
print(content.show { assert(load(PATTERN, "p-x-1-y2")):getBounds() })
for _, pattern in ipairs({ [[(a|b)(\d)]], [[(\d)+(\d)]], [[(\d+)]], "(a)([", (".*"):rep(60) .. "(!)(!)" }) do
  print(load(pattern))
end
