-- origin: decided
-- frames: 20
local write = require "support.write"
write("big.dlg", "")
MOAIResourceMgr.setLoader("*.dlg", function() return {}, 2 * MOAIResourceMgr.getBudget() end)
local held = MOAIResourceMgr.get("big.dlg")
MOAISim.setGCActive(false)

MOAICoroutine.spawn(function()
  MOAICoroutine.wait(0.05)
  collectgarbage("stop")
  local garbage = setmetatable({ {} }, { __mode = "v" })
  for _ = 1, 5 do
    assert(MOAIResourceMgr.get("big.dlg") == held)
    coroutine.yield()
  end
  print(garbage[1] ~= nil)
end)
