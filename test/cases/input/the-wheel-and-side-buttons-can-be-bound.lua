-- origin: decided
-- frames: 12
local up = MOAIInputMgr.bindButton("up", "wheelUp", "mouse5")
local down = MOAIInputMgr.bindButton("down", "wheelDown", "mouse4")
print(table.concat(MOAIInputMgr.getBindings("up"), " "), MOAIInputMgr.getLabel("wheelDown mouse4"))

MOAICoroutine.spawn(function()
  for frame = 1, 12 do
    if up:down() or down:down() then print(frame, up:down() and "up" or "down") end
    local x, y = MOAIInputMgr.device.pointer:getDelta()
    if x ~= 0 or y ~= 0 then print(frame, "moved", x, y) end
    if frame == 10 then MOAIInputMgr.captureControl(print) end
    coroutine.yield()
  end
end)
