-- origin: decided
-- frames: 150
MOAISim.openWindow("case", 160, 90)

local function countLayouts(frames, step)
  for _ = 1, 3 do coroutine.yield() end
  local before = MOAIWidget.getLayoutCount()
  for frame = 1, frames do
    step(frame)
    coroutine.yield()
  end
  return MOAIWidget.getLayoutCount() - before
end

local function idle()
  local grid = MOAIRenderMgr.addLayer():addPanel { columns = 10 }
  for number = 1, 998 do grid:addButton(tostring(number)) end
  local bar, label = grid:addBar(), grid:addLabel("0")
  print("idle", countLayouts(5, function() end))
  print("eased, scrolled and set", countLayouts(5, function(frame)
    label:setScl(frame, frame)
    grid:setScroll(frame)
    bar:setValue(frame / 5)
  end))
  print("one new text", countLayouts(1, function() label:setText("1") end) < 10)
end

local function scroll(count)
  local made = 0
  local list = MOAIRenderMgr.addLayer():addPanel():addList(count, function(row)
    made = made + 1
    row:addButton("Row")
  end)
  list:scrollTo(count / 2)
  local start = list:getScroll()
  made = 0
  return countLayouts(30, function(frame) list:setScroll(start + 7 * frame) end), made
end

MOAICoroutine.spawn(function()
  MOAICoroutine.callInScope(idle)
  local fewLayouts, fewRows = MOAICoroutine.callInScope(scroll, 100)
  local manyLayouts, manyRows = MOAICoroutine.callInScope(scroll, 100000)
  print("a long list", fewRows > 10, manyRows == fewRows, manyLayouts == fewLayouts)
end)
