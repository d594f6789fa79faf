-- origin: decided
-- frames: 300
-- Text that has been still for some frames is drawn from the GPU's memory.
local frames = require "support.frames"

local function fill(count)
  local layer, labels = frames.newLayer(), {}
  for i = 1, count do
    labels[i] = layer:addText("Label " .. i .. ": a sword that belonged to a knight", i % 7 - 10, i * 11 % 128,
      { size = 10, align = "left", shadow = i == 2 and "#ff0000" or nil })
  end
  return labels
end

local function check(name, count, change)
  change(fill(count))
  local fresh = frames.grab()
  local labels = fill(count)
  frames.grab(6)
  change(labels)
  print(name, frames.compare(fresh, (frames.grab())), frames.compare(fresh, (frames.grab(6))))
end

MOAICoroutine.spawn(function()
  check("unchanged", 8, function() end)
  check("text", 8, function(labels) labels[3]:setString("Label 3: a spear that belonged to a squire") end)
  check("place", 8, function(labels) labels[2]:addLoc(3, 2) end)
  check("colour", 8, function(labels) labels[4]:setColor(0, 1, 0, 1) end)
  check("highlight", 8, function(labels) labels[4]:setHighlight(3, 5, 1, 0, 1, 1) end)
  check("reveal", 8, function(labels) labels[5]:setReveal(4) end)
  check("order", 8, function(labels) labels[1]:setPriority(100) end)
  check("hidden", 8, function(labels) labels[6]:setVisible(false) end)
  check("more than the store has room for", 400, function(labels)
    for i = 1, 400 do labels[i]:setColor(i % 2 * 0.1, 0.1, i % 3 * 0.05, 0.1) end
  end)
end)
