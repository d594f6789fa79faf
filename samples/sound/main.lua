-- Chimes over a looping chord. Click a bar or press 1 to 8; space fades the chord out and in.
local synth = require("synth")

local WIDTH, HEIGHT = 640, 360
local PITCHES = { 262, 294, 330, 392, 440, 523, 587, 659 }
local OPENING = { 1, 3, 4, 6, 5, 4, 7, 6 }
local SPACING = WIDTH / #PITCHES

MOAISim.openWindow("Sound: click a bar, or press 1 to 8 or space", WIDTH, HEIGHT)
MOAIUntzSystem.initialize()

local layer = MOAIRenderMgr.addLayer()

-- A sound stops when it is collected, so each bar keeps its own.
local bars = {}
for index, hertz in ipairs(PITCHES) do
  local share = index / #PITCHES
  local prop = layer:addRect((index - 0.5) * SPACING - WIDTH / 2, 0, 56, 286 - 130 * share)
  local color = { 0.95 - 0.7 * share, 0.4 + 0.3 * share, 0.3 + 0.6 * share }
  prop:setColor(color[1], color[2], color[3], 1)
  bars[index] = { prop = prop, color = color, sound = synth.chime(hertz) }
end

---@param index integer
local function strike(index)
  local bar = bars[index]
  if not bar then return end
  bar.sound:play()
  if bar.glow then bar.glow:stop() end
  bar.prop:setColor(1, 1, 1, 1)
  bar.glow = bar.prop:seekColor(bar.color[1], bar.color[2], bar.color[3], 1, 0.8, MOAIEaseType.EASE_IN)
end

local chord = synth.chord({ 131, 196, 330 })
chord:setLooping(true)
chord:setVolume(0)
chord:play()
local chordIsOn = true
chord:fadeTo(1, 2)

local function toggleChord()
  chordIsOn = not chordIsOn
  chord:fadeTo(chordIsOn and 1 or 0, 1)
end

local device = MOAIInputMgr.device
device.keyboard:setCallback(function(code, down)
  if not down then return end
  if code == string.byte(" ") then
    toggleChord()
  else
    strike(code - string.byte("0"))
  end
end)
device.mouseLeft:setCallback(function(down)
  if down then strike(math.floor((layer:wndToWorld(device.pointer:getLoc()) + WIDTH / 2) / SPACING) + 1) end
end)

MOAICoroutine.spawn(function()
  for _, index in ipairs(OPENING) do
    MOAICoroutine.wait(0.3)
    strike(index)
  end
end)
