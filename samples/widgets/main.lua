-- Every widget, in two themes. Try it by mouse, keyboard, gamepad and, with --touch, as on a phone.
local addRating, options = require("rating"), require("options")

local move = MOAIInputMgr.bindVector("move", "wasd")
local jump = MOAIInputMgr.getAction("jump")
MOAIGfxDevice.getFrameBuffer():setClearColor(0.16, 0.2, 0.29, 1)
MOAIRenderMgr.getViewport():setFit(960, 540, MOAIViewport.FIT_EXPAND)

---@param page MOAIPanel
local function addControls(page)
  local function setTheme(file) MOAIWidget.setTheme(file or nil) end
  page:addChoice("Theme", { options = { "Default", "Parchment" }, values = { false, "parchment.json" },
    onChange = setTheme })
  local slider = page:addSlider("Health", { value = 0.7, tooltip = "The bar below follows this." })
  page:addBar { color = "#e5484d", icon = "art/gem.png", padding = { "0.2em", "0.4em" } }
    :setAttrLink(MOAIBar.ATTR_VALUE, slider)
  page:addToggle("Subtitles", { value = true })
  page:addToggle("Locked", { enabled = false })
  page:addField("", { id = "name", text = "Name", placeholder = "Your name", maxLength = 14 })
  page:addBinding("Jump", "jump")
end

---@param page MOAIPanel
local function addGrid(page)
  for number = 1, 12 do page:addButton(tostring(number), { icon = "art/gem.png", onClick = function() end }) end
end

---@param page MOAIPanel
local function addStory(page)
  for chapter = 1, 6 do
    page:addLabel("Chapter " .. chapter, { style = "heading" })
    page:addLabel("A label wraps to the room that it has, and a panel scrolls by wheel, drag, keys or gamepad.")
  end
end

---@param layer MOAILayer2D
---@return MOAIPanel
local function addGallery(layer)
  local gallery = layer:addPanel { size = 18 }
  local title = gallery:addPanel { direction = "row" }
  title:addImage("art/gem.png", { width = 36 })
  title:addLabel("Widgets", { style = "heading", grow = 1 })
  addRating(title, 3)

  local body = gallery:addPanel { direction = "row", gap = "1em" }
  local tabs = body:addTabs { id = "tabs", width = "22em" }
  addControls(tabs:addTab("Controls"))
  addGrid(tabs:addTab("Grid", { columns = 4 }))
  addStory(tabs:addTab("Story", { scroll = true, maxHeight = "12em" }))
  body:addList(100000, function(row, index) row:addButton("Save " .. index) end, { id = "saves", width = "10em" })

  local buttons = gallery:addPanel { direction = "row", justify = "end" }
  buttons:addButton("Options", { tooltip = "Saved between runs" })
  buttons:addButton("Play", { icon = "art/gem.png" })
  buttons:addButton("Quit")
  return gallery
end

---A gem that the touch controls, or W, A, S and D, move about.
local function play()
  local layer = MOAIRenderMgr.addLayer()
  local gem, isOver = layer:addSprite("art/gem.png"), false
  layer:addStick("move", { always = true })
  layer:addTouchButton("jump", { always = true, text = "Jump" })
  layer:addPanel { anchor = "top", style = "plain" }:addButton("Back", { onClick = function() isOver = true end })
  layer:addPanel { anchor = "topLeft", style = "plain" }:addBar { value = 0.6, color = "#e5484d" }
  while not isOver do
    local x, y = move:getVector()
    local size = jump:isDown() and 8 or 4
    gem:addLoc(5 * x, 5 * y)
    gem:setScl(size, size)
    coroutine.yield()
  end
end

MOAICoroutine.spawn(function()
  local gallery = addGallery(MOAIRenderMgr.addLayer())
  while true do
    local chosen = gallery:wait()
    if chosen == "Options" then
      MOAICoroutine.callInScope(options)
    elseif chosen == "Play" then
      gallery:setVisible(false)
      MOAICoroutine.callInScope(play)
      gallery:setVisible(true)
    elseif chosen and chosen ~= "Quit" then
      gallery:addDialog("You chose " .. chosen .. "."):wait()
    elseif gallery:addDialog("Leave the gallery?", { buttons = { "Stay", "Leave" } }):wait() == "Leave" then
      MOAISim.exit()
    end
  end
end)
