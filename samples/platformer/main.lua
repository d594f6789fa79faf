-- Ember: a fox carries fire to two beacons. Each screen is a function, and what it starts ends with it.
local profile = require("profile")
local ending, loading = require("screens.ending"), require("screens.loading")
local play, title = require("screens.play"), require("screens.title")

local LEVELS = { "hills", "ruins" }
local show = MOAICoroutine.callInScope

MOAIRenderMgr.getViewport():setFit(320, 180)
MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 0, 1)
MOAIWidget.setTheme("theme.json")
profile.load()

---Plays from the saved place to the end, or until the player leaves.
local function travel()
  for number = profile.journey.level, #LEVELS do
    local name = LEVELS[number]
    local files = show(loading, "level." .. name, { "maps/" .. name .. "*", "music/" .. name .. ".ogg" })
    local isWon = show(play, name)
    files:unload()
    if not isWon then return end
    profile.startLevel(LEVELS[number + 1] and number + 1)
  end
  show(ending, LEVELS)
end

MOAICoroutine.spawn(function()
  show(loading, "title", { "art/*", "effects/*", "sounds/*", "maps/title.tmx", "music/title.ogg" })
  while show(title) do travel() end
  MOAISim.exit()
end)
