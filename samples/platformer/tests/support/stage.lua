-- Puts a case straight into a level. Places are in tiles.
local Level = require("level.level")

local stage = { TILE = 16 }

function stage.enter(t, name, x, y)
  MOAIActionMgr.setRoot() -- Leaves the loading screen behind.
  MOAIRenderMgr.clearRenderStack()
  local level = Level.new(name, { level = 1, lantern = 0, taken = {}, seconds = 0 })
  -- Drawing is what takes the time.
  for _, layer in ipairs(MOAIRenderMgr.getRenderTable()) do layer:setVisible(false) end
  if x then level.fox.body:setTransform(x * stage.TILE, y * stage.TILE) end
  t:step(4)
  return level, level.fox
end

-- How many tiles she rises from where she is.
function stage.measureRise(t, fox)
  local start = fox.y
  t:step(2)
  t:waitUntil(function() return fox.vy <= 0 end)
  return (fox.y - start) / stage.TILE
end

return stage
