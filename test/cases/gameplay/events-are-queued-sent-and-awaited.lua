-- origin: decided
-- frames: 4
local second
local first = MOAIEventMgr.addListener("coin", function(coin)
  print("first", coin.value)
  if coin.value ~= 1 then return end
  second:stop()
  MOAIEventMgr.addListener("coin", function(later) print("latecomer", later.value) end)
  MOAIEventMgr.post("coin", { value = 2 })
end)
second = MOAIEventMgr.addListener("coin", function(coin) print("second", coin.value) end)
MOAIEventMgr.post("coin", { value = 1 })
MOAIEventMgr.send("coin", { value = 0 })

local owner = MOAIAction.new():start()
MOAIEventMgr.addListener("coin", function() print("never") end, owner)
owner:stop():start()

MOAICoroutine.new():run(function()
  print("waiting")
  print("awaited", MOAIEventMgr.wait("coin").value)
  first:stop()
  MOAIEventMgr.relay("relayed")(7, 8)
  print("awaited", unpack(MOAIEventMgr.wait("relayed")))
end)
print(select(2, pcall(MOAIEventMgr.wait, "coin")))
