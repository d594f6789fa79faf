local rig = require("rig")
local expect, centerOf = rig.expect, rig.centerOf

local function newForm(t)
  local data = {}
  local menu = rig.newMenu { data = data }
  menu:addToggle("Toggle", { id = "toggle" })
  menu:addSlider("Slider", { id = "slider", max = 10, step = 1 })
  menu:addChoice("Choice", { id = "choice", options = { "a", "b", "c" } })
  menu:addButton("Off", { enabled = false })
  menu:addButton("Done", { id = "done" })
  local results = rig.listen(menu)
  t:step(2)
  return data, results, menu
end

for name, keys in pairs {
  keyboard = "space down right right right down left down return escape",
  gamepad = "pad.a pad.down pad.right pad.right pad.right pad.down pad.left pad.down pad.a pad.b",
  stick = "pad.a pad.leftStick.down pad.leftStick.right pad.leftStick.right pad.leftStick.right " ..
    "pad.leftStick.down pad.leftStick.left pad.leftStick.down pad.a pad.b",
} do
  MOAITest.case("a form is filled in by " .. name, function(t)
    local data, results = newForm(t)
    rig.tapAll(t, keys)
    expect(("%s %s %s"):format(tostring(data.toggle), data.slider, data.choice), "true 3 c")
    expect(results[1], "done")
    expect(results[2], false)
  end)
end

for name, drag in pairs(rig.drags) do
  MOAITest.case("a form is filled in by " .. name, function(t)
    local data, results, menu = newForm(t)
    drag(t, centerOf(menu:find("toggle")))
    local x, y = centerOf(menu:find("slider"))
    drag(t, x + 20, y, x + 30, y + 40, 319, y + 40)
    drag(t, centerOf(menu:find("Off")))
    x, y = centerOf(menu:find("choice"))
    drag(t, x + 40, y)
    x, y = centerOf(menu:find("done"))
    drag(t, x, y, x, 1) -- Letting go outside is no click.
    expect(#results, 0)
    drag(t, x, y)
    expect(("%s %s %s %s"):format(tostring(data.toggle), data.slider, data.choice, results[1]), "true 10 b done")
  end)

  MOAITest.case("a drag by " .. name .. " scrolls, glides on, and clicks nothing", function(t)
    local menu, data = rig.newMenu(), {}
    local panel = menu:addPanel { scroll = true, height = 80, data = data }
    for row = 1, 40 do panel:addSlider("Row", { id = "row" .. row }) end
    t:step(2)
    local x, y = centerOf(panel)
    drag(t, x + 30, y + 20, x + 30, y + 10, x + 30, y - 10)
    local dragged = panel:getScroll()
    t:step(90)
    assert(dragged >= 30 and panel:getScroll() > dragged + 20)
    for _, value in pairs(data) do expect(value, 0) end
  end)
end

MOAITest.case("the wheel and the scroll bar scroll", function(t)
  local list = rig.newMenu():addList(1000, function(row, index) row:addButton("Row " .. index) end)
  t:step(2)
  t:point(centerOf(list))
  t:tap("wheelDown")
  expect(list:getScroll(), 27)
  local _, top, right, bottom = list:getWindowRect()
  rig.drags.mouse(t, right - 2, top + 8, right - 2, bottom + 20)
  assert(t:find("Row 1000") and #list:getChildren() <= 10)
end)

MOAITest.case("the focus moves by position, wraps, and follows Tab", function(t)
  local menu = rig.newMenu()
  local grid = menu:addPanel { columns = 3 }
  for number = 1, 6 do grid:addButton(tostring(number)) end
  menu:addButton("wide")
  t:step(2)
  local moves = "right=2 right=3 right=3 down=6 left=5 down=wide down=2 up=wide tab=1"
  for control, wanted in moves:gmatch("(%w+)=(%w+)") do
    t:tap(control)
    expect(rig.focus(), wanted)
  end
  rig.chord(t, "shift", "tab")
  expect(rig.focus(), "wide")
end)

MOAITest.case("a held key repeats through a list, whose focus stays in view", function(t)
  local made = 0
  local list = rig.newMenu():addList(100000, function(row, index)
    made = made + 1
    row:addButton(tostring(index))
  end)
  t:step(2)
  t:press("down")
  t:step(15)
  expect(rig.focus(), "2")
  t:step(100)
  t:release("down")
  t:step(2)
  local reached, _, top, _, bottom = tonumber(rig.focus()), list:getWindowRect()
  local _, y = centerOf(MOAIWidget.getFocus())
  assert(reached > 20 and y > top and y < bottom and made < reached + 10)
  t:tap("page_down")
  assert(tonumber(rig.focus()) >= reached + 5)
end)

MOAITest.case("keys scroll through a long text on the way to the button under it", function(t)
  local menu = rig.newMenu()
  menu:addButton("Top")
  menu:addLabel(("A line\n"):rep(40))
  menu:addButton("Bottom")
  t:step(2)
  t:tap("down")
  expect(rig.focus() .. " " .. menu:getScroll(), "Top 27")
  t:press("down")
  t:waitUntil(function() return rig.focus() == "Bottom" end)
  expect(menu:getScroll())
end)

MOAITest.case("a theme's sounds play as the player acts", function(t)
  local folder, heard = "../../conformance/assets/", {}
  MOAIWidget.setTheme { sounds = { focus = folder .. "tone.wav", accept = folder .. "tone.ogg" } }
  MOAIUntzSystem.playSound = function(path) heard[#heard + 1] = path:sub(-3) end
  local menu = rig.newMenu()
  menu:addButton("One")
  menu:addButton("Two")
  t:step(2)
  rig.tapAll(t, "down left return")
  expect(table.concat(heard, " "), "wav ogg")
end)

MOAITest.case("what a menu takes does not reach the game, and a HUD takes no key", function(t)
  local presses = {}
  for _, control in ipairs { "space", "mouseLeft", "pad.a", "m" } do
    MOAIInputMgr.bindButton(control .. "!", control):setCallback(function(down)
      if down then presses[#presses + 1] = control end
    end)
  end
  local move = MOAIInputMgr.bindVector("move", "pad.leftStick")
  local menu = rig.newMenu()
  menu:addButton("Button")
  rig.newMenu { anchor = "topLeft", autoFocus = false }:addButton("HUD")
  t:step(2)
  rig.tapAll(t, "space pad.a m")
  t:click("Button")
  t:click("HUD")
  t:press("pad.leftStick.up")
  t:step(2)
  expect(select(2, move:getVector()), 0)
  t:point(300, 170)
  t:tap("mouseLeft")
  expect(table.concat(presses, " "), "m mouseLeft")
  menu:destroy()
  t:click("HUD")
  rig.tapAll(t, "space pad.a")
  expect(table.concat(presses, " "), "m mouseLeft space pad.a")
end)

MOAITest.case("a dialog blocks what is under it, and gives the focus back", function(t)
  local menu, answer = rig.newMenu { anchor = "left" }, nil
  menu:addButton("First")
  menu:addButton("Ask", { onClick = function()
    menu:addDialog("Sure?", { buttons = { "No", "Yes" }, onFinish = function(id) answer = id or "back" end })
  end })
  t:step(2)
  rig.tapAll(t, "down return")
  rig.expectRefusal("covered", t.click, t, "First")
  rig.tapAll(t, "left right return")
  expect(answer, "Yes")
  expect(rig.focus(), "Ask")
  rig.tapAll(t, "pad.a pad.b")
  expect(answer, "back")
  assert(not t:find("Sure?"))
end)

MOAITest.case("tabs change by click, bumper and Control-Tab, and keep their size", function(t)
  local tabs = rig.newMenu():addTabs()
  tabs:addTab("One"):addButton("small")
  local second = tabs:addTab("Two")
  second:addButton("a much wider button")
  t:step(2)
  local width = tabs:getSize()
  t:click("Two")
  assert(t:find("a much wider button") and not t:find("small"))
  expect(tabs:getSize(), width)
  t:tap("pad.rightBumper")
  expect(tabs:getValue(), 1)
  rig.chord(t, "control", "tab")
  expect(tabs:getValue(), 2)
  second:destroy()
  assert(t:find("small") and not t:find("Two"))
end)

MOAITest.case("an interface waits while its scope is paused or its layer hidden, and ends with the scope", function(t)
  local scope, layer, toggle = MOAIAction.new():setScope():start(), MOAIRenderMgr.addLayer(), nil
  scope:enter(function() toggle = layer:addPanel():addToggle("Toggle") end)
  t:step(2)
  scope:pause()
  t:tap("space")
  scope:pause(false)
  layer:setVisible(false)
  t:step()
  t:tap("space")
  expect(toggle:getValue(), false)
  layer:setVisible(true)
  t:step()
  t:tap("space")
  expect(toggle:getValue(), true)
  scope:stop()
  assert(not t:find("Toggle"))
end)

MOAITest.case("a row rebinds by device, swaps on a conflict, and can refuse one", function(t)
  local jump = MOAIInputMgr.bindButton("jump", "space", "pad.a")
  MOAIInputMgr.bindButton("dash", "x", "pad.x")
  MOAIInputMgr.bindVector("move", "wasd", "pad.leftStick")
  local function bound(action) return table.concat(MOAIInputMgr.getBindings(action), ",") end
  local menu, conflict = rig.newMenu(), nil
  menu:addBinding("Jump", "jump", { onConflict = function(...) conflict = table.concat({ ... }, " ") end })
  menu:addBinding("Dash", "dash", { onConflict = function() return false end })
  menu:addBinding("Up", "move", { direction = "up" })
  t:step(2)
  t:tap("return")
  t:press("x")
  t:step(2)
  assert(not jump:isDown())
  t:release("x")
  expect(conflict .. " " .. bound("jump") .. " " .. bound("dash"), "dash @x @x,pad.a space,pad.x")
  rig.tapAll(t, "pad.a pad.b return escape down return x down return i")
  expect(bound("jump") .. " " .. bound("dash"), "@x,pad.b space,pad.x")
  expect(bound("move"), "@a @d @s @i,pad.leftStick")
  t:click("Dash")
  t:tap("mouseRight")
  expect(bound("dash"), "mouseRight,pad.x")
end)

MOAITest.case("a stick and a button hold actions, show only for touch, and let go when destroyed", function(t)
  local move, jump = MOAIInputMgr.bindVector("move"), MOAIInputMgr.bindButton("jump")
  local layer = MOAIRenderMgr.addLayer()
  local stick, button = layer:addStick("move"), layer:addTouchButton("jump", { text = "A" })
  t:step(2)
  assert(not t:find("A"))
  local x, y = centerOf(stick)
  t:touch(x, y - 30, 1)
  x, y = centerOf(button)
  t:touch(x, y, 2)
  t:step()
  expect(select(2, move:getVector()), 1)
  assert(jump:down())
  t:lift(2)
  stick:destroy()
  t:step()
  assert(jump:up())
  expect(select(2, move:getVector()), 0)
  t:tap("m")
  assert(not t:find("A"))
end)

MOAITest.case("a slider commits once, when it is let go", function(t)
  local changes, commits = 0, 0
  local slider = rig.newMenu():addSlider("", {
    onChange = function() changes = changes + 1 end, onCommit = function() commits = commits + 1 end,
  })
  t:step(2)
  local x, y = centerOf(slider)
  rig.drags.mouse(t, x, y, x + 5, y, x + 10, y)
  expect(changes .. " " .. commits, "3 1")
end)
