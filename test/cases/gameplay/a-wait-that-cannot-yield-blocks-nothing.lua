-- origin: decided
-- frames: 5
MOAICoroutine.spawn(function()
  -- No Lua can yield across a sort.
  print((pcall(table.sort, { 1, 2 }, function() MOAIEventMgr.wait("never") end)))
  coroutine.yield()
  print("goes on")
end)
