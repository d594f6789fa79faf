-- LDtk's entities are objects, their fields are properties, and an IntGrid gives values and shapes.
-- origin: decided
local content, ldtk = require "support.content", require "support.ldtk"
local field, null = ldtk.field, MOAIJsonParser.JSON_NULL
local function rect(x, width) return { tilesetUid = 1, x = x, y = 0, w = width, h = 8 } end

MOAIFileSystem.affirmPath("game")
ldtk.write("game/cave.ldtkl", ldtk.level("Cave", 16, 16, {
  ldtk.layer("Things", "Entities", 2, 2, { __pxTotalOffsetX = 1, entityInstances = {
    ldtk.entity("Door", 8, 16, { __pivot = { 0.5, 1 }, height = 12, __tags = { "solid" }, __tile = rect(8, 8),
      fieldInstances = {
        field("life", "Int", 3), field("unset", "String", null), field("tint", "Color", "#102030"),
        field("sound", "FilePath", "sounds/../creak.ogg"), field("key", "EntityRef", { entityIid = "Key-iid" }),
        field("path", "Array<Point>", { { cx = 0, cy = 0 }, null, { cx = 1, cy = 1 } }),
        field("loot", "Array<LocalEnum.Item>", { "Gold" }), field("wide", "Tile", rect(0, 16)),
      } }),
  } }),
  ldtk.layer("Walls", "IntGrid", 2, 2, { intGridCsv = { 0, 0, 0, 1 } }),
}))
local path = ldtk.project({ worldLayout = "Free", levels = {
  ldtk.level("Hall", 32, 16, { ldtk.layer("Walls", "IntGrid", 2, 1, { __gridSize = 16, intGridCsv = { 1, 2 } }) },
    { worldX = 100, worldY = 100, fieldInstances = { field("music", "String", "calm") }, __bgColor = "#ff0000" }),
  ldtk.level("Cave", 16, 16, null, { worldX = 132, worldY = 108, externalRelPath = "game/cave.ldtkl" }),
} })

local world = assert(MOAITileMap.load(path))
for _, level in ipairs(world:getLevels()) do print(content.show { level:getBounds() }, level:getLevelName()) end
print(content.show { world:getBounds() }, content.show(world:getProperties()), world:getBackgroundColor())
print(world:getLevelAt(32, 0) == world:getLevel("Cave-iid"), world:getLevelAt(31, -1), world:getLevelAt(1, 1, 5))
print(content.show(world:getObjects("Things")))

local walls = world:getLayer("Walls")
print(content.show { walls:getValueAt(15, 1) }, content.show { walls:getValueAt(17, 1) }, walls:getValueAt(99, 1))
print(content.show { walls:worldToCell(17, 1) }, content.show { world:worldToCell(17, 1) },
  content.show { world:getLevel("Cave"):cellToWorld(1, 1) })
walls:getValueGrid():setTile(2, 1, 1)
for _, shape in ipairs(world:getShapes("Walls")) do print(shape.class, content.show(shape.points)) end
for index = 1, 3 do print(content.show { world:getTileProperties(index) }) end

local cave = assert(MOAITileMap.load(path, "Cave"))
print(content.show { cave:getBounds() }, #cave:getLevels(), cave:getObjects()[1].x, cave:getObjects()[1].level)
print(MOAITileMap.load(path, "Attic"))
print(MOAIResourceMgr.get(path):getLevelName())
