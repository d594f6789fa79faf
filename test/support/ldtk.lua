-- Writes small LDtk projects. Their tileset has 8 x 8 tiles, of which 0 is red, 1 green, 2 blue and 3 clear.
local content = require "support.content"
local ldtk = {}

local function with(defaults, fields)
  for key, value in pairs(fields or {}) do defaults[key] = value end
  return defaults
end

function ldtk.tile(id, x, y, fields)
  return with({ t = id, px = { x, y } }, fields)
end

function ldtk.field(name, kind, value)
  return { __identifier = name, __type = kind, __value = value }
end

function ldtk.entity(name, x, y, fields)
  return with({ __identifier = name, iid = name .. "-iid", defUid = 20, px = { x, y }, __pivot = { 0, 0 }, width = 8,
    height = 8 }, fields)
end

function ldtk.layer(name, kind, columns, rows, fields)
  return with({ __identifier = name, __type = kind, __cWid = columns, __cHei = rows, __gridSize = 8, layerDefUid = 10,
    __tilesetDefUid = 1 }, fields)
end

-- The layers are listed from front to back.
function ldtk.level(name, width, height, layers, fields)
  return with({ identifier = name, iid = name .. "-iid", pxWid = width, pxHei = height, layerInstances = layers },
    fields)
end

function ldtk.write(path, value)
  return content.write(path, MOAIJsonParser.encode(value))
end

-- `definitions` replace the lists of the project's own.
function ldtk.project(fields, definitions)
  content.paint("sheet.png", 8, "rgb.")
  return ldtk.write("game.ldtk", with({
    jsonVersion = "1.5.3", defaultGridSize = 8,
    defs = with({
      tilesets = { { uid = 1, identifier = "Sheet", relPath = "sheet.png", pxWid = 32, pxHei = 8, tileGridSize = 8,
        enumTags = { { enumValueId = "Hot", tileIds = { 0 } } },
        customData = { { tileId = 1, data = '{"friction": 0.5}' }, { tileId = 2, data = "just words" } } } },
      layers = { { uid = 10, intGridValues = { { value = 1, identifier = "wall" }, { value = 2 } } } },
      entities = { { uid = 20 } },
    }, definitions),
  }, fields))
end

return ldtk
