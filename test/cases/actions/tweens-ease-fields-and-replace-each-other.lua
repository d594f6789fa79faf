-- origin: decided
-- frames: 120
-- stderr: the target's missing must be a number, got nil
local tween, LINEAR = MOAIEaseDriver.tween, MOAIEaseType.LINEAR
print("refused", tween({}, { missing = 1 }, 1))

MOAICoroutine.spawn(function()
  local shown = { kills = 0, gold = 0.1 }
  local first = tween(shown, { kills = 120, gold = 2 ^ 40 + 1 }, 0.5, LINEAR)
  first:setListener(MOAIAction.EVENT_STOP, function() print("ends exactly", shown.kills, shown.gold == 2 ^ 40 + 1) end)
  for _ = 1, 16 do coroutine.yield() end
  print("half way", shown.kills)
  tween(shown, { kills = 7 }, 0.1)
  MOAICoroutine.blockOnAction(first)

  local replaced = tween(shown, { kills = 50 }, 9)
  local last = tween(shown, { kills = 10 }, 0.1):setNext(tween(shown, { kills = 20 }, 0.1, LINEAR))
  repeat coroutine.yield() until last:isActive()
  print("a chain takes turns", shown.kills, replaced:isActive())
  MOAICoroutine.blockOnAction(last)
  print(shown.kills)

  local prop, heir = MOAIProp2D.new(), setmetatable({}, { __index = { speed = 1 } })
  prop.glow = 0
  tween(heir, { speed = 3 }, 0)
  MOAICoroutine.blockOnAction(tween(prop, { glow = 1 }, 0.1, MOAIEaseType.BOUNCE))
  print("objects and inherited fields", prop.glow, heir.speed)
  print("ends with its scope", MOAICoroutine.callInScope(tween, shown, { kills = 0 }, 1):isActive())

  local weak = setmetatable({ shown }, { __mode = "v" })
  weak[1] = { x = 0 }
  tween(weak[1], { x = 1 }, 0)
  for _ = 1, 4 do
    coroutine.yield()
    collectgarbage()
  end
  print("the target is let go", weak[1])
end)
