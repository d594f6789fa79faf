-- The window, its layers and their cameras. The origin is at the centre, and y is upwards.
local stage = {}

local WINDOW_WIDTH, WINDOW_HEIGHT = 960, 600
-- At least this much of the world shows, whatever the window's shape.
local MIN_WIDTH, MIN_HEIGHT = 720, 600

MOAISim.openWindow("Starfall", WINDOW_WIDTH, WINDOW_HEIGHT)

local viewport = MOAIViewport.new()
local layers = {}
MOAIRenderMgr.setRenderTable(layers)

---Each layer is drawn over those made before it.
---@param camera MOAICamera2D?
---@param parallax number? How much of the camera's motion it shows.
---@return MOAILayer2D
function stage.newLayer(camera, parallax)
  local layer = MOAILayer2D.new()
  layer:setViewport(viewport)
  layer:setCamera(camera)
  layer:setParallax(parallax or 1, parallax or 1)
  layers[#layers + 1] = layer
  return layer
end

-- The scenery's camera leans after the ship. It is a child of the other, so they shake together.
local camera = MOAICamera2D.new()
stage.sceneryCamera = MOAICamera2D.new()
stage.sceneryCamera:setParent(camera)

stage.sky = stage.newLayer()
stage.heavens = stage.newLayer(stage.sceneryCamera, 0.1)
stage.farRidge = stage.newLayer(stage.sceneryCamera, 0.25)
stage.middleRidge = stage.newLayer(stage.sceneryCamera, 0.5)
stage.trails = stage.newLayer(camera)
stage.actors = stage.newLayer(camera)
stage.blasts = stage.newLayer(camera)
stage.nearRidge = stage.newLayer(stage.sceneryCamera, 1)

---The parent of the actions that stop while the game is paused.
stage.clock = MOAIAction.new()
stage.clock:setAutoStop(false)
stage.clock:start()

---@type fun(halfWidth: number, halfHeight: number)[]
local layouts = {}

---Calls `layout` now, and whenever the window changes size.
---@param layout fun(halfWidth: number, halfHeight: number)
function stage.onResize(layout)
  layouts[#layouts + 1] = layout
  layout(stage.halfWidth, stage.halfHeight)
end

local function fitWindow(width, height)
  if width == 0 or height == 0 then return end
  local unitsPerPixel = math.max(MIN_WIDTH / width, MIN_HEIGHT / height)
  stage.halfWidth, stage.halfHeight = width * unitsPerPixel / 2, height * unitsPerPixel / 2
  viewport:setSize(width, height)
  viewport:setScale(2 * stage.halfWidth, 2 * stage.halfHeight)
  for _, layout in ipairs(layouts) do layout(stage.halfWidth, stage.halfHeight) end
end
fitWindow(WINDOW_WIDTH, WINDOW_HEIGHT)
MOAIGfxDevice.setListener(MOAIGfxDevice.EVENT_RESIZE, fitWindow)

local tremor = 0

---@param distance number
function stage.shake(distance) tremor = math.max(tremor, distance) end

---@param step number
function stage.update(step)
  tremor = tremor * math.exp(-7 * step)
  camera:setLoc(tremor * (2 * math.random() - 1), tremor * (2 * math.random() - 1))
end

return stage
