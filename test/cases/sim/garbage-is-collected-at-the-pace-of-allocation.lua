-- Memory stays bounded under steady garbage, and within one frame that makes a great deal of it.
-- origin: decided
-- frames: 402
local function litter(tables)
  local peak = 0
  for _ = 1, tables do
    local _ = { 1, 2, 3, 4 }
    peak = math.max(peak, collectgarbage("count"))
  end
  return peak
end

MOAICoroutine.new():run(function()
  local start, peak = collectgarbage("count"), 0
  for _ = 1, 400 do
    peak = math.max(peak, litter(1000))
    coroutine.yield()
  end
  print("steady", peak < start + 8192)
  print("one long frame", litter(1000000) < start + 8192)
  print("step multiplier", collectgarbage("setstepmul", 200))
end)
