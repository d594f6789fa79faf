-- What the game and its behaviours share.
local sea = { WIDTH = 960, HEIGHT = 600, splashing = false, splash = MOAIVec.box() }

local MARGIN = 70

---@return number x
---@return number y
function sea.randomPoint()
  return (math.random() - 0.5) * (sea.WIDTH - 2 * MARGIN), (math.random() - 0.5) * (sea.HEIGHT - 2 * MARGIN)
end

local function pushBack(position, size)
  local limit = size / 2 - MARGIN
  return (math.max(-limit, math.min(limit, position)) - position) / MARGIN
end

---A behaviour that turns an agent away from the edges.
---@param agent { x: number, y: number }
---@return number x
---@return number y
function sea.keepInside(agent)
  return pushBack(agent.x, sea.WIDTH), pushBack(agent.y, sea.HEIGHT)
end

return sea
