-- A waving title, and a story that types itself out. Click to hurry it, or to turn the page.
local WIDTH, HEIGHT = 640, 480

local STORY = [[
The lamp went out at <gold>midnight</>, and the keeper climbed all <gold>214</> steps to find out why.

At the top sat a <c:6fd6ff>small blue dragon</>, warming its feet on the wick.

<loud>“Oh,”</> it said. <quiet>“Was somebody using this?”</>

They came to terms. The dragon has the lamp by day, and by night it breathes <c:ff7a45>fire</> at the sea, ]] ..
  "once every ten seconds.\n\nNo ship has been lost since. <gold>★ ★ ★</>"

MOAISim.openWindow("Text", WIDTH, HEIGHT)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.08, 0.09, 0.14, 1)

-- Text is laid out with y growing downwards, so this view has its origin at the top left.
MOAIRenderMgr.getViewport():setFit(WIDTH, -HEIGHT):setOffset(-1, 1)
local layer = MOAIRenderMgr.addLayer()

---@param size number In pixels.
---@param red number
---@param green number
---@param blue number
local function newStyle(size, red, green, blue)
  local style = MOAITextStyle.new()
  style:setFont(MOAIFont.getDefault())
  style:setSize(size)
  style:setColor(red, green, blue)
  return style
end

local title = MOAITextBox.new()
title:setStyle(newStyle(48, 1, 0.78, 0.3))
title:setRect(0, 40, WIDTH, 110)
title:setAlignment(MOAITextBox.CENTER_JUSTIFY)
title:setString("The Lighthouse")
title:reserveCurves(1)
layer:insertProp(title)

local story = MOAITextBox.new()
story:setStyle(newStyle(22, 0.88, 0.9, 0.95))
story:setStyle("gold", newStyle(22, 1, 0.78, 0.3))
story:setStyle("loud", newStyle(34, 0.44, 0.84, 1))
story:setStyle("quiet", newStyle(17, 0.44, 0.84, 1))
story:setRect(60, 150, WIDTH - 60, 420)
story:setLineSpacing(4)
story:setString(STORY)
story:setSpeed(60)
story:spool()
layer:insertProp(story)

MOAIInputMgr.device.mouseLeft:setCallback(function(down)
  if not down then return end
  if story:isBusy() then
    story:stop()
    story:revealAll()
  else
    story:nextPage()
    story:spool()
  end
end)

MOAICoroutine.spawn(function()
  local wave, keys = MOAIAnimCurve.new(), 32
  wave:reserveKeys(keys)
  while true do
    for key = 1, keys do
      local across = (key - 1) / (keys - 1)
      wave:setKey(key, across, 8 * math.sin(12 * across - 3 * MOAISim.getElapsedTime()), MOAIEaseType.LINEAR)
    end
    title:setCurve(1, wave)
    coroutine.yield()
  end
end)
