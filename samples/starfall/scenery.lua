-- The sky and the ridges. Each is on a layer of its own depth, so leaning the camera parts them.
local art = require("art")
local particles = require("particles")
local stage = require("stage")

local scenery = {}

local RIDGE_WIDTH, RIDGE_HEIGHT = 1280, 250
local WHITE, BLUE = { 1, 1, 1 }, { 0.55, 0.7, 1 }

local sky = art.newPicture(stage.sky, "sky", 2, 2)
local aurora = art.newPicture(stage.heavens, "aurora", 1100, 400)

---@param look Look
---@param interval number
---@return MOAIParticleTimedEmitter
local function newStars(look, interval)
  local emitter = MOAIParticleTimedEmitter.new()
  emitter:setSystem(particles.newSystem(stage.heavens, look))
  emitter:setFrequency(interval / 2, interval * 1.5)
  emitter:setMagnitude(0)
  emitter:start(stage.clock)
  return emitter
end

local faintStars = newStars({
  item = art.Item.HALO, life = { 1, 9 }, size = { 4.5, 4.5 }, from = WHITE, to = BLUE, twinkles = true, capacity = 500,
}, 0.02)
local brightStars = newStars({
  item = art.Item.GLINT, life = { 2, 5 }, size = { 17, 17 }, from = BLUE, to = WHITE, twinkles = true, capacity = 40,
}, 0.2)
local shootingStars = newStars({
  item = art.Item.HALO, life = { 0.6, 1.1 }, size = { 4, 3 }, from = WHITE, to = BLUE, twinkles = true, stretch = 40,
  capacity = 8,
}, 0.6)
shootingStars:setAngle(232, 238)
shootingStars:setMagnitude(250, 420)
faintStars:surge(300)
brightStars:surge(14)

local planet = art.newPicture(stage.heavens, "planet", 400, 250)

---A grid of one cell repeats the picture for ever.
---@param layer MOAILayer2D
---@param name string
---@return MOAIProp2D
local function newRidge(layer, name)
  local ridge = art.newPicture(layer, name, 1, 1)
  local grid = MOAIGrid.new()
  grid:initRectGrid(1, 1, RIDGE_WIDTH, RIDGE_HEIGHT)
  grid:setTile(1, 1, 1)
  grid:setRepeat(true, false)
  ridge:setGrid(grid)
  return ridge
end

local ridges = {
  { prop = newRidge(stage.farRidge, "ridge-far"), speed = 4 },
  { prop = newRidge(stage.middleRidge, "ridge-middle"), speed = 10 },
  { prop = newRidge(stage.nearRidge, "ridge-near"), speed = 24 },
}

stage.onResize(function(halfWidth, halfHeight)
  sky:setScl(halfWidth, halfHeight)
  aurora:setLoc(-0.25 * halfWidth, halfHeight - 150)
  planet:setLoc(0.64 * halfWidth, 255 - halfHeight)
  for _, stars in ipairs({ faintStars, brightStars, shootingStars }) do
    stars:setRect(-halfWidth - 20, -0.3 * halfHeight, halfWidth + 20, halfHeight)
  end
end)

local seconds, lean = 0, 0

---@param step number
---@param shipX number
function scenery.update(step, shipX)
  seconds = seconds + step
  lean = lean + (0.25 * shipX - lean) * math.min(1, 4 * step)
  stage.sceneryCamera:setLoc(lean, 0)
  for _, ridge in ipairs(ridges) do
    local x = -seconds * ridge.speed % RIDGE_WIDTH
    if x > ridge.prop:getLoc() then ridge.prop:teleport() end
    -- A little below the window's edge, to leave room for shaking.
    ridge.prop:setLoc(x, -stage.halfHeight - 10)
  end
  local light = 0.8 + 0.2 * math.sin(seconds * 0.7)
  aurora:setColor(light, light, light, 0.3)
  aurora:setScl(1 + 0.05 * math.sin(seconds * 0.23), 1 + 0.08 * math.sin(seconds * 0.4))
end

return scenery
