-- Linear layouts put their levels side by side, and a project's other worlds load by name.
-- origin: decided
local content, ldtk = require "support.content", require "support.ldtk"

local function levels(name)
  local layers = { ldtk.layer("Things", "Entities", 1, 1) }
  return { ldtk.level(name .. 1, 16, 8, layers, { worldX = -1, worldY = -1 }), ldtk.level(name .. 2, 8, 24, layers) }
end
local path = ldtk.project({ worlds = {
  { identifier = "Across", worldLayout = "LinearHorizontal", levels = levels("A") },
  { identifier = "Down", worldLayout = "LinearVertical", levels = levels("D") },
} })
for _, name in ipairs({ "Across", "Down", "D2" }) do
  for _, level in ipairs(assert(MOAITileMap.load(path, name)):getLevels()) do
    print(name, content.show { level:getBounds() }, (level:getLevelName()))
  end
end
