-- origin: decided
-- frames: 2
-- Actions started in one step get their first update in tree order, whatever order they began in,
-- and a group stops with the last of them.
local function group(name)
  local action = MOAIAction.new():start()
  action:setAutoStop(false)
  action:setListener(MOAIAction.EVENT_STOP, function() print(name, "stops") end)
  return action
end
local first, second, paused = group("first"), group("second"), group("paused")
paused:pause()
local function say(text, parent)
  local thread = MOAICoroutine.new()
  thread:run(print, text)
  if parent then thread:attach(parent) end
end
MOAICoroutine.new():run(function()
  say("under the root")
  say("under the paused group", paused)
  say("under the second", second)
  say("under the first", first)
  second:setAutoStop(true)
  print("started")
end)
