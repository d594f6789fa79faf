-- Prints, for each of some interfaces, the milliseconds, layouts and draw calls of a frame.
local FRAMES, WARM_UP = 600, 30
MOAISim.openWindow("widgets", 1280, 720)

local function measure(name, build)
  MOAICoroutine.callInScope(function()
    local step = build(MOAIRenderMgr.addLayer()) or function() end
    local start, layouts
    for frame = 1, WARM_UP + FRAMES do
      if frame == WARM_UP + 1 then start, layouts = os.clock(), MOAIWidget.getLayoutCount() end
      step(frame)
      coroutine.yield()
    end
    print(name, (os.clock() - start) * 1000 / FRAMES, (MOAIWidget.getLayoutCount() - layouts) / FRAMES,
      MOAIRenderMgr.getPerformanceDrawCount())
  end)
end

local function addThousand(layer)
  local grid, label = layer:addPanel { columns = 25, size = 7 }, nil
  for number = 1, 250 do
    grid:addButton("Item " .. number)
    label = grid:addLabel("Label")
    grid:addToggle("On")
    grid:addSlider("", { width = 40 })
  end
  return label
end

local function scrolling(count)
  return function(layer)
    local list = layer:addPanel():addList(count, function(row, index)
      row:addButton(("Row %06d"):format(index))
    end, { rows = 12 })
    local start = select(2, list:getScroll()) - 2000
    return function(frame) list:setScroll(start + math.abs(frame * 10 % 4000 - 2000)) end
  end
end

MOAICoroutine.spawn(function()
  measure("nothing", function() end)
  measure("1,000 widgets, idle", function(layer) addThousand(layer) end)
  measure("1,000 widgets, a new text", function(layer)
    local label = addThousand(layer)
    return function(frame) label:setText(tostring(frame % 100)) end
  end)
  measure("100 rows, scrolling", scrolling(100))
  measure("100,000 rows, scrolling", scrolling(100000))
  measure("options screen", function(layer)
    MOAIInputMgr.bindButton("jump", "space", "pad.a")
    local menu = layer:addPanel { modal = true }
    menu:addLabel("Options", { style = "heading" })
    for _, name in ipairs { "Music", "Sounds", "Voices" } do menu:addSlider(name, { value = 0.5 }) end
    menu:addToggle("Full screen")
    menu:addChoice("Language", { options = { "English", "Русский" } })
    menu:addField("Fox", { text = "Name" })
    menu:addBinding("Jump", "jump")
    menu:addButton("Back")
  end)
  MOAISim.exit()
end)
