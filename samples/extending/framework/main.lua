-- luacheck: globals DialSensor Disc Fuse Ground Horizon Metronome Negative Orbit Oscillator RingDeck StepDeck

MOAISim.openWindow("Framework", 400, 300)
MOAIGfxDevice.setClearColor(0, 0, 0.4, 1)

local viewport = MOAIViewport.new()
viewport:setSize(400, 300)
viewport:setScale(400, 300)

local partition = MOAIPartition.new()
local layer = MOAILayer2D.new()
layer:setPartition(partition)
layer:setViewport(viewport)
MOAIRenderMgr.setRenderTable({ layer })

---@generic T : MOAIProp
---@param prop T
---@param red number
---@param green number
---@param blue number
---@return T
local function add(prop, red, green, blue)
  ---@cast prop MOAIProp
  prop:setColor(red, green, blue, 1)
  layer:insertProp(prop)
  return prop
end

add(Horizon.new(), 0, 0.6, 0):setLoc(0, -100, 0)

local grid = MOAIGrid.new()
grid:initRectGrid(4, 1, 40, 80)
grid:setRow(1, 1, 2, 3, 4)
local stairs = add(MOAIProp2D.new(), 0.6, 0.6, 0.6)
stairs:setDeck(StepDeck.new())
stairs:setGrid(grid)
stairs:setLoc(-180, -100)

local target = add(MOAIProp2D.new(), 0, 1, 1)
target:setDeck(RingDeck.new())
target:setIndex(2)
target:setScl(80, 80)
target:setLoc(-130, 80)

local orbit = Orbit.new()
orbit:setRadius(100)
orbit:moveAttr(Orbit.ATTR_ANGLE, 90, 1)
local sun = add(Disc.new(), 1, 0.8, 0)
sun:setRadius(30)
sun:setParent(orbit)

-- On each beat, the ball goes to the next step and stands on it.
local ball = add(Disc.new(), 1, 0, 0)
ball:setRadius(10)
ball:setLoc(20, -90)
local metronome = Metronome.new()
metronome:setSpan(4.5)
metronome:setSpeed(4)
metronome:setListener(Metronome.EVENT_BEAT, function(_, beat)
  local x = -200 + 40 * beat
  ball:setLoc(x, Ground.findBelow(partition, x, 150) + 10)
end)
metronome:start()

local wave = Oscillator.new()
wave:setAmplitude(120)
wave:moveAttr(Oscillator.ATTR_PHASE, 90, 1)
local lens = add(Negative.new(), 1, 1, 1)
lens:setScl(60, 60)
lens:setLoc(0, -100)
lens:setAttrLink(MOAITransform.ATTR_X_LOC, wave, Oscillator.ATTR_VALUE)

-- When the fuse has burnt, the dial turns, and the sun with it.
MOAIInputMgr.panel.dial:setCallback(function(degrees)
  orbit:moveAttr(Orbit.ATTR_ANGLE, degrees, 0.25)
end)
local fuse = Fuse.new()
fuse:setLength(1.25)
fuse:setListener(MOAIAction.EVENT_STOP, function()
  DialSensor.turn(-60)
end)
fuse:start()
