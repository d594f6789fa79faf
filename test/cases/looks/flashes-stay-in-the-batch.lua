-- origin: decided
-- frames: 120
-- tolerance: 1
local looks = require "support.looks"
MOAISim.openWindow("case", 128, 128)
local green = looks.texture(4, 4, function(x) return 0, x > 0 and 0.5 or 0, 0, x > 0 and 1 or 0 end)

looks.run(function()
  local layer = MOAIRenderMgr.addLayer()
  for i = 0, 599 do
    local sprite = layer:addSprite(green, i % 25 * 4 - 50, math.floor(i / 25) * 4 - 50)
    if i % 2 == 0 then sprite:flash({ 1, i / 600, 0 }, 100) end
  end
  local frame, calls = looks.frame()
  print("draw calls for 300 flashes among 600 sprites", calls == 1)
  print("flashing", looks.at(frame, -50, -50))
  print("its clear pixels", looks.at(frame, -52, -50))
  print("its neighbour", looks.at(frame, -46, -50))
end, function()
  local layer = MOAIRenderMgr.addLayer()
  local parent = layer:addSprite(green, -40, 0)
  local children = { layer:addText("█", 20, 0, { color = "#00f" }), layer:addRoundedRect(40, 0, 9, 9, 2, "#00f") }
  for _, child in ipairs(children) do child:setParent(parent) end
  local function show(name)
    local frame = looks.frame()
    print(name, looks.at(frame, -40, 0))
    print("", looks.at(frame, -20, 0))
    print("", looks.at(frame, 0, 0))
  end
  parent:setAddedColor("#800")
  show("added")
  local first = parent:flash("#ff0", 100)
  local second = parent:flash("#fff", 100)
  show("replaced")
  print(first:isActive(), second:isActive())
  MOAICoroutine.blockOnAction(parent:flash("#fff", 0.1))
  show("faded")
  parent:setAddedColor(0, 0, 0)
  MOAICoroutine.callInScope(function() parent:flash("#fff", 100) end)
  show("ended with its scope")
end, function()
  local layer = MOAIRenderMgr.addLayer()
  local rect = layer:addRect(0, 0, 9, 9)
  layer:setClearColor("#00f")
  rect:setColor("#f008")
  print("a colour as text", looks.at(looks.frame(), 0, 0))
  MOAICoroutine.blockOnAction(rect:seekColor("#0f0", 0.05))
  print("eased to one", looks.at(looks.frame(), 0, 0))
end)
