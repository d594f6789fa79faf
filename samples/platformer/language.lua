-- The words of the game, from strings/*.po.
local language = {}

local RUNS_LEFTWARDS = { ar = true }
---@type MOAITextBundle
local bundle

---@param code "en"|"ar"
function language.choose(code)
  bundle = assert(MOAIResourceMgr.get("strings/" .. code .. ".po"))
  if code ~= "en" then bundle:setFallback(MOAIResourceMgr.get("strings/en.po")) end
  MOAIWidget.setLanguage(bundle, RUNS_LEFTWARDS[code])
  language.code = code
  -- Multiply an x by this to mirror a layout.
  language.direction = RUNS_LEFTWARDS[code] and -1 or 1
  language.startSide = RUNS_LEFTWARDS[code] and "right" or "left"
  language.endSide = RUNS_LEFTWARDS[code] and "left" or "right"
end

---@param key string
---@param ... string|number what the text's % signs stand for
---@return string
function language.say(key, ...)
  return (bundle:lookup(key):format(...))
end

---@param key string
---@param count integer
---@return string
function language.count(key, count)
  return (bundle:lookupPlural(key, count):format(count))
end

---@param seconds number
---@return string
function language.clock(seconds)
  return ("%d:%02d"):format(seconds / 60, seconds % 60)
end

return language
