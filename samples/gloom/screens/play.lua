-- A night, and the menus that interrupt it.
local profile, options, rules = require("profile"), require("screens.options"), require("night.rules")
local night, begin = require("night.state"), require("night.begin")

---@type fun(heading: string): MOAIPanel
local function addMenu(heading)
  MOAIUntzSystem.getMusicBus():setLowPass(600, 0.3)
  local menu = MOAIRenderMgr.addLayer():addPanel { modal = true, width = 170 }
  menu:addLabel(heading, { style = "heading", textAlign = "center" })
  return menu
end

---@type fun(key: string)
local function tell(key)
  MOAIUntzSystem.getMusicBus():duckUnder(MOAIUntzSystem.getSoundBus())
  local layer, name = MOAIRenderMgr.addLayer(), profile.saved.name ~= "" and profile.saved.name or profile.say("witch")
  local box = layer:addPanel { anchor = "bottom", width = 440, height = 64, direction = "row", justify = "end", align = "end" }
  local line = layer:addText(profile.say(key, MOAITextBox.escape(name), night.kills), -210, 25,
    { markup = true, size = 11, width = 380, align = "left", valign = "top", speed = 50 })
  line:setParent(box)
  line:setListener(MOAITextBox.EVENT_GLYPH, function(_, count)
    if count % 3 == 0 then MOAIUntzSystem.playSound("sounds/blip.ogg") end
  end)
  line:spool()
  box:addButton("OK", { onClick = function() return line:isBusy() and line:revealAll() or box:finish() end })
  box:wait()
end

local function chooseUpgrade()
  local menu, offers = addMenu("upgrade"), night.random:shuffle { unpack(rules.UPGRADES) }
  MOAIUntzSystem.playSound("sounds/level.ogg")
  for i = 1, 3 do menu:addButton(offers[i], { icon = "art/sheet.json#" .. offers[i], tooltip = offers[i] .. ".tip" }) end
  local name
  repeat name = menu:wait() until name
  night.ranks[name], night.gems, night.bag[#night.bag + 1] = night.ranks[name] + 1, night.gems - rules.cost(#night.bag), name
  if name == "heart" then night.health = rules.toughness(night.ranks) end
  night.glow:addEffect("effects/sparkle.pex", night.hero:getLoc())
end

local function showBag()
  local menu = addMenu("bag")
  menu:addList(#night.bag, function(row, i)
    row:addButton(night.bag[i], { icon = "art/sheet.json#" .. night.bag[i], tooltip = night.bag[i] .. ".tip", grow = 1 })
  end)
  menu:addButton("back")
  menu:wait()
end

---@return boolean givesUp
local function pause()
  local menu = addMenu("paused")
  menu:addButton("resume")
  menu:addButton("options", { onClick = function() MOAICoroutine.spawn(MOAICoroutine.callInScope, options) end })
  menu:addButton("quit")
  return menu:wait() == "quit"
end

return function()
  local scope = MOAIAction.new():setScope(true):start()
  scope:enter(begin)
  local function interrupt(screen, ...)
    scope:pause()
    local result = MOAICoroutine.callInScope(screen, ...)
    scope:pause(false)
    return result
  end
  interrupt(tell, "intro")
  while night.health > 0 and night.seconds < rules.DAWN do
    night.seconds = night.seconds + coroutine.yield()
    if MOAIInputMgr.getAction("pause"):down() and interrupt(pause) then return end
    if MOAIInputMgr.getAction("bag"):down() then interrupt(showBag) end
    if night.gems >= rules.cost(#night.bag) then interrupt(chooseUpgrade) end
  end
  profile.saved.best = math.max(profile.saved.best, night.kills)
  profile.save()
  MOAIUntzSystem.playSound(night.health > 0 and "sounds/dawn.ogg" or "sounds/toll.ogg")
  interrupt(tell, night.health > 0 and "won" or "lost")
end
