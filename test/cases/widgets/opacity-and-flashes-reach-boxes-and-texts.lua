-- A widget fades and flashes with its parent, as any prop does.
-- origin: decided
-- frames: 90
local looks = require "support.looks"
MOAISim.openWindow("case", 64, 64)
MOAIGfxDevice.getFrameBuffer():setClearColor(0, 0, 0, 1)

looks.run(function()
  local panel = MOAIRenderMgr.addLayer():addPanel { anchor = "fill", margin = 0, color = "#00f", justify = "center" }
  panel:addLabel("█", { size = 24, textColor = "#f00", textAlign = "center" })
  local function show(name)
    local frame = looks.frame()
    print(name, table.concat({ looks.at(frame, 24, 0) }, " "), table.concat({ looks.at(frame, 0, 0) }, " "))
  end
  MOAICoroutine.wait(0.5)
  show("plain")
  panel:setAddedColor("#0f0")
  show("added")
  panel:setOpacity(0)
  show("faded")
end)
