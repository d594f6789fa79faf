-- origin: decided
-- frames: 3
-- exit: 1
-- stderr: nested too deeply
-- Neither a callback that recurses twice nor a finalizer that renews itself stalls the game.
local deck, prop = MOAIScriptDeck.new(), MOAIProp.new()
deck:setRectCallback(function()
  prop:getDims()
  prop:getBounds()
  return 0, 0, 1, 1
end)
prop:setDeck(deck)
print("width", (prop:getDims()))

local finalized = 0
local function arm()
  MOAIAction.new():setFinalizer(function()
    finalized = finalized + 1
    arm()
    collectgarbage()
  end)
end
arm()
MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() print("renewed", finalized > 3) end)
