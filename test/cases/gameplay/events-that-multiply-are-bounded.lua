-- origin: decided
-- frames: 8
-- stderr: 65536 events are already queued
-- Events that each post many more level off.
local heard, most = 0, 0
MOAIEventMgr.addListener("echo", function()
  heard = heard + 1
  for _ = 1, heard <= 2000 and 64 or 0 do MOAIEventMgr.post("echo") end
end)
MOAIEventMgr.post("echo")

MOAICoroutine.new():run(function()
  for _ = 1, 6 do
    local before = heard
    coroutine.yield()
    most = math.max(most, heard - before)
  end
  print("most in a step", most)
end)
