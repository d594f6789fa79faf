-- The tooltip of a menu's row goes beside the menu, on the side that has more room.
-- origin: decided
-- frames: 120
local looks = require "support.looks"
MOAISim.openWindow("case", 400, 100)
MOAIWidget.setTheme { size = 10, fadeIn = 0, tooltipDelay = 0, tooltip = { color = "#0f0" } }

local function menuAt(anchor)
  return function()
    local menu = MOAIRenderMgr.addLayer():addPanel { anchor = anchor, width = 100 }
    local first = menu:addButton("First", { tooltip = "A tip" })
    menu:addButton("Second")
    first:focus()
    MOAICoroutine.wait(0.3)
    local frame, sides = looks.frame(), {}
    local left, _, right = menu:getWindowRect()
    for pixel = 0, 400 * 100 - 1 do
      local x = pixel % 400
      local r, g = frame:getRGBA(x, math.floor(pixel / 400))
      if r == 0 and g == 1 then sides[x < left and "left" or x >= right and "right" or "over"] = true end
    end
    print(anchor, sides.left, sides.over, sides.right)
  end
end
looks.run(menuAt("center"), menuAt("right"))
