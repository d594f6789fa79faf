-- Starfall: shoot the meteors and catch the stars. This file is the order of the screens.
-- The pictures, font and sounds are made by generator/make_assets.py.
local stage = require("stage")
local controls = require("controls")
local game = require("game")
local record = require("record")
local screens = require("screens")
local ship = require("ship")
local sounds = require("sounds")
local scenery = require("scenery")

math.randomseed(os.time())

local paused = false

---Runs the world, a step at a time, until `isDone` says so.
---@param isDone fun(seconds: number): boolean? Gets the time since the call.
local function runUntil(isDone)
  local seconds = 0
  repeat
    local step = coroutine.yield()
    seconds = seconds + step
    if controls.wantsMute() then sounds.toggleMute() end
    if not paused then
      game.update(step)
      scenery.update(step, ship.x)
      stage.update(step)
    end
  until isDone(seconds)
end

local function pause()
  paused = true
  stage.clock:pause(true)
  screens.showPause()
  runUntil(function() return controls.wantsPause() or controls.wantsStart() end)
  screens.showPlay()
  stage.clock:pause(false)
  paused = false
end

local function play()
  game.start()
  screens.showPlay()
  runUntil(function()
    if controls.wantsPause() then pause() end
    screens.setStatus(game)
    return game.lives == 0
  end)
end

MOAICoroutine.new():run(function()
  local best = record.load()
  screens.showTitle(best)
  runUntil(controls.wantsStart)
  while true do
    play()
    local isRecord = game.score > best
    if isRecord then
      best = game.score
      record.save(best)
    end
    -- The waits keep a last frantic shot from skipping the screen.
    runUntil(function(seconds) return seconds > 1 end)
    sounds.play("over")
    screens.showGameOver(game.score, best, isRecord)
    runUntil(function(seconds) return seconds > 0.5 and controls.wantsStart() end)
  end
end)
