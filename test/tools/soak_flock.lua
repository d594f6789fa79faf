-- For `soak`: gives the flock a new sea, with new fish, every half minute.
local fillSea = _G.init
MOAISim.openWindow("Flock", 64, 36)

local function newLevel()
  print("level")
  MOAIRenderMgr.setRenderTable({})
  local level = MOAIAction.new():setScope(true):start()
  level:enter(fillSea)
  return level
end

function _G.init()
  local level = newLevel()
  MOAICoroutine.spawn(function()
    while true do
      MOAICoroutine.wait(30)
      level:stop()
      level = newLevel()
    end
  end)
end
