-- A shopkeeper talks. Space, a click or a gamepad's A hurries her, or goes on to the next line.
MOAISim.openWindow("Dialogue", 640, 360)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.35, 0.5, 0.62, 1)

local talk = MOAIInputMgr.bindButton("talk", "space", "mouseLeft", "pad.a")
MOAIInputMgr.bindVector("move", "wasd", "pad.leftStick")
MOAITextBox.setDefaultIcons { gem = "gem.png" }
MOAITextBox.defineEffect("tipsy", function(glyph)
  glyph.angle = glyph.angle + 15 * math.sin(3 * glyph.time + glyph.index)
end)

local name = "<xX_Hero_Xx>" -- As a player might type it.
local LINES = {
  "Well,<pause:0.3> if it isn't <rainbow>" .. MOAITextBox.escape(name) .. "</>! Take <cue:gift>this <icon:gem>, "
    .. "and <c:fd3><wave>run along</></> with <action:move>.",
  "<fade>The cellar?<pause:0.5></> <speed:0.3><shake><c:f66>Never</></></> go there. "
    .. "Not after <tipsy>three ciders</>.",
  "<pop>As my aunt says: <wave>مع السلامة</>.",
}

local hud = MOAIRenderMgr.addLayer()
hud:addText("The Glass Owl", 0, 80, {
  size = 56, color = "#ffd23f", outline = "#402", outlineWidth = 4,
  shadow = "#000a", shadowOffset = { 0, -6 }, shadowBlur = 10,
})
local gems = 0
local purse = hud:addText("<icon:gem> 0", -305, 170, {
  markup = true, align = "left", valign = "top", outline = "#000",
})

hud:addRect(0, -95, 600, 130, "#112c")
hud:addText("<pulse><action:talk>", 288, -152, { markup = true, size = 18, align = "right", valign = "bottom" })
local line = hud:addText("", -280, -42, {
  markup = true, align = "left", valign = "top", width = 560, lineSpacing = 4, speed = 40, shadow = "#000",
})
line:setListener(MOAITextBox.EVENT_CUE, function(_, cue)
  if cue ~= "gift" then return end
  gems = gems + 1
  purse:setString("<icon:gem> " .. gems)
end)

---@param text string
local function say(text)
  line:setString(text)
  line:spool()
  while line:isBusy() do
    coroutine.yield()
    if talk:down() then line:revealAll() end
  end
  repeat coroutine.yield() until talk:down()
end

MOAICoroutine.spawn(function()
  while true do
    for _, text in ipairs(LINES) do say(text) end
  end
end)
