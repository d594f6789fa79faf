-- What is saved: the player's settings, the place reached and the best results.
local language = require("language")

---@class Journey
---@field level integer
---@field lantern integer the id of the last lantern lit, or 0
---@field taken table<integer, true> the ids of the fireflies and stars collected
---@field seconds number

---@class Result
---@field firefly integer
---@field star integer
---@field seconds number

local profile = {
  settings = { language = "en", music = 4, sounds = 4 },
  ---@type Journey?
  journey = nil,
  ---@type table<string, Result>
  best = {},
  LOUDEST = 5,
}

local SLOT, VERSION = "profile", 1
-- At the loudest settings the two buses together still leave the mix room.
local MUSIC_GAIN, SOUND_GAIN = 0.5, 0.7
local canSave = true

function profile.applySettings()
  local settings = profile.settings
  language.choose(settings.language)
  MOAIUntzSystem.getMusicBus():setVolume(MUSIC_GAIN * settings.music / profile.LOUDEST)
  MOAIUntzSystem.getSoundBus():setVolume(SOUND_GAIN * settings.sounds / profile.LOUDEST)
end

function profile.load()
  local saved, problem = MOAISaveData.read(SLOT)
  if saved and saved.version ~= VERSION then problem = "the save is from another version" end
  if problem then
    io.stderr:write("Ember leaves its save alone, and will not save: ", problem, "\n")
    canSave = false
  elseif saved then
    profile.settings, profile.journey, profile.best = saved.settings, saved.journey, saved.best
  end
  profile.applySettings()
end

function profile.save()
  if not canSave then return end
  local data = { version = VERSION, settings = profile.settings, journey = profile.journey, best = profile.best }
  local _, problem = MOAISaveData.write(SLOT, data)
  if problem then io.stderr:write(problem, "\n") end
end

---@param number? integer none ends the journey
function profile.startLevel(number)
  profile.journey = number and { level = number, lantern = 0, taken = {}, seconds = 0 }
  profile.save()
end

---@param name string
---@param result Result
function profile.noteResult(name, result)
  local best = profile.best[name] or result
  profile.best[name] = {
    firefly = math.max(best.firefly, result.firefly),
    star = math.max(best.star, result.star),
    seconds = math.min(best.seconds, result.seconds),
  }
  profile.save()
end

return profile
