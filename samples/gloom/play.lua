-- A night, its HUD, and the menus that interrupt it.
local profile, night, horde, witch = require("profile"), require("night"), require("horde"), require("witch")

local function showStatus()
  local hud = MOAIRenderMgr.addLayer()
  local bars = hud:addPanel { anchor = "topLeft", style = "plain", width = 110, gap = 2 }
  local health, gems = bars:addBar { color = "#e8384f" }, bars:addBar { color = "#2fb5d9" }
  local text = hud:addText("", 0, 122, { markup = true, size = 13, outline = "#000" })
  hud:addStick("move")
  hud:addTouchButton("dash", { icon = "art/sheet.json#boots" })
  hud:addTouchButton("pause", { anchor = "topRight", text = "II" })
  while coroutine.yield() do
    local left = math.ceil(night.DAWN - night.seconds)
    health:setValue(night.health / night.getFullHealth())
    gems:setValue(night.gems / night.getPrice())
    text:setString(("%d:%02d  <icon:grave1> %d"):format(left / 60, left % 60, night.shownKills + 0.5))
  end
end

---@param key string
local function tell(key)
  local layer, name = MOAIRenderMgr.addLayer(), profile.saved.name ~= "" and profile.saved.name or profile.say("witch")
  local box = layer:addPanel { anchor = "bottom", width = 440, height = 64, justify = "end", align = "end" }
  local line = layer:addText(profile.say(key, MOAITextBox.escape(name), night.kills), -210, -72,
    { markup = true, size = 11, width = 380, align = "left", valign = "top", speed = 50 })
  line:setListener(MOAITextBox.EVENT_GLYPH, function() MOAIUntzSystem.playSound("sounds/blip.ogg", 0.5) end)
  MOAIUntzSystem.playSound("sounds/" .. (key == "won" and "dawn" or "toll") .. ".ogg")
  MOAIUntzSystem.getMusicBus():duckUnder(MOAIUntzSystem.getSoundBus())
  line:spool()
  box:addButton("OK")
  box:wait()
  if line:isBusy() then -- The first press only skips the typing.
    line:revealAll()
    box:wait()
  end
end

---@type fun(heading: string, gifts: string[], ...: string): string?
local function ask(heading, gifts, ...)
  MOAIUntzSystem.getMusicBus():setLowPass(600, 0.3)
  local menu = MOAIRenderMgr.addLayer():addPanel { modal = true, width = 170 }
  menu:addLabel(heading, { style = "heading", textAlign = "center" })
  for _, text in ipairs { ... } do
    menu:addButton(text, { onClick = text == "options" and profile.showOptions or nil })
  end
  menu:addList(#gifts, function(row, i)
    row:addButton(gifts[i], { icon = "art/sheet.json#" .. gifts[i], tooltip = gifts[i] .. ".tip", grow = 1 })
  end, { rows = 3, visible = #gifts > 0 })
  return menu:wait()
end

local function offerGifts()
  MOAIUntzSystem.playSound("sounds/level.ogg")
  local offers = { unpack(night.random:shuffle { unpack(night.GIFTS) }, 1, 3) }
  local gift = ask("gift", offers) or offers[1]
  night.ranks[gift], night.gems = night.ranks[gift] + 1, night.gems - night.getPrice()
  night.health = math.min(night.health + (gift == "heart" and math.huge or 10), night.getFullHealth())
  table.insert(night.bag, gift)
end

return function()
  night.random, night.ranks, night.bag = MOAIRandom.new(), {}, {}
  night.health, night.gems, night.kills, night.shownKills, night.seconds = 100, 0, 0, 0, 0
  for _, gift in ipairs(night.GIFTS) do night.ranks[gift] = 0 end
  local scope = MOAIAction.new():setScope(true):start()
  scope:enter(require("graveyard"))
  local function interrupt(screen, ...)
    scope:pause()
    local choice = MOAICoroutine.callInScope(screen, ...)
    scope:pause(false)
    return choice
  end
  MOAICoroutine.callInScope(tell, "intro")
  scope:enter(function()
    for _, part in ipairs { horde.rise, showStatus, unpack(witch) } do MOAICoroutine.spawn(part) end
  end)
  while night.health > 0 and night.seconds < night.DAWN do
    night.seconds = coroutine.yield() + night.seconds
    local wantsPause = MOAIInputMgr.getAction("pause"):down() or MOAIInputMgr.getAction("bag"):down()
    if wantsPause and interrupt(ask, "paused", night.bag, "resume", "options", "quit") == "quit" then return end
    if night.gems >= night.getPrice() then interrupt(offerGifts) end
  end
  profile.saved.best = math.max(profile.saved.best, night.kills)
  profile.save()
  interrupt(tell, night.health > 0 and "won" or "lost")
end
