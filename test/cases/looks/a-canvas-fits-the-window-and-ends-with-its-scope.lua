-- origin: decided
-- frames: 120
-- tolerance: 1
local canvases, looks = require "support.canvas", require "support.looks"
MOAISim.openWindow("case", 96, 64)
MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 0.4, 1)

local function fill(layer)
  layer:addRect(-8, 0, 20, 20, "#f008")
  layer:addText("Ab", 0, 8, { size = 14 })
  layer:addRect(8, -8, 16, 16, "#0f08"):setBlendMode(MOAIProp.BLEND_ADD)
end

looks.run(function()
  MOAIRenderMgr.getViewport():setFit(40, 40)
  local direct = MOAICoroutine.callInScope(function()
    fill(MOAIRenderMgr.addLayer())
    return (looks.frame())
  end)
  fill(MOAIRenderMgr.addCanvas():addLayer())
  local through, worst = looks.frame(), 0
  for y = -31, 32 do
    for x = -48, 47 do
      local a, b = { looks.at(direct, x, y) }, { looks.at(through, x, y) }
      for i = 1, 3 do worst = math.max(worst, math.abs(a[i] - b[i])) end
    end
  end
  print("a letterboxed canvas shows what layers do", worst <= 2)
end, function()
  local empty = looks.frame()
  local canvas = MOAIRenderMgr.addCanvas(16, 16)
  local layer = canvas:addLayer()
  layer:addRect(0.5, 0.5, 1, 1, "#fff")
  local frame = looks.frame()
  print("one of its pixels is 4 x 4", canvases.countDifferences(frame, empty) == 16, looks.at(frame, 3, 4))
  print("picking", layer:wndToWorld(80, 0))

  MOAICoroutine.callInScope(function()
    canvas:addLayer():addRect(0, 0, 16, 16, "#0f0")
    local pass = canvas:addPass("grade", { brightness = 0.5 })
    print("a pass", looks.at(looks.frame(), 0, 1))
    pass:setEnabled(false)
    print("turned off", looks.at(looks.frame(), 0, 1))
    pass:setEnabled(true)
    MOAICoroutine.blockOnAction(pass:seek("tint", "#080", 0.05))
    print("eased", looks.at(looks.frame(), 0, 1))
  end)
  print("its layer and pass have gone", canvases.countDifferences(looks.frame(), frame) == 0)
  layer:setOverlayTable({ canvas })
  print("within itself", canvases.countDifferences(looks.frame(), frame) == 0)
end, function()
  print("nothing is left", #MOAIRenderMgr.getRenderTable() == 0)
end)
