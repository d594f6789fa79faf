local rig = {}

function rig.newMenu(options) return MOAIRenderMgr.addLayer():addPanel(options) end

function rig.centerOf(widget)
  local left, top, right, bottom = widget:getWindowRect()
  return (left + right) / 2, (top + bottom) / 2
end

function rig.focus()
  local widget = MOAIWidget.getFocus()
  return widget and (widget:getId() ~= "" and widget:getId() or widget:getText())
end

function rig.expect(actual, wanted)
  local isNear = type(actual) == "number" and type(wanted) == "number" and math.abs(actual - wanted) < 0.01
  if actual == wanted or isNear then return end
  error(("expected %s, got %s"):format(tostring(wanted), tostring(actual)), 2)
end

function rig.expectRefusal(text, func, ...)
  local isDone, message = pcall(func, ...)
  if not isDone and message:find(text, 1, true) then return end
  error(("expected %s, got %s"):format(text, tostring(message)), 2)
end

-- Returns a table that gets each result of waiting on the widget; false stands for "back".
function rig.listen(widget)
  local results = {}
  MOAICoroutine.spawn(function()
    repeat results[#results + 1] = widget:wait() or false until #results == 20
  end)
  return results
end

function rig.tapAll(t, controls)
  for control in controls:gmatch("%S+") do t:tap(control) end
end

function rig.chord(t, modifier, key)
  t:press(modifier)
  t:tap(key)
  t:release(modifier)
end

-- Each of these presses at the first point, moves through the others, and lets go.
rig.drags = {}
function rig.drags.mouse(t, ...)
  local points = { ... }
  for index = 1, #points, 2 do
    t:point(points[index], points[index + 1])
    if index == 1 then t:press("mouseLeft") end
    t:step()
  end
  t:release("mouseLeft")
  t:step()
end

function rig.drags.touch(t, ...)
  local points = { ... }
  for index = 1, #points, 2 do
    t:touch(points[index], points[index + 1])
    t:step()
  end
  t:lift()
  t:step()
end

return rig
