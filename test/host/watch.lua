-- Runs after a game and reports, by polling alone, what reaches it.
local device = MOAIInputMgr.device
local RIGHT_ARROW = 335
MOAIWidget.setControls { accept = {}, right = {} } -- A menu would keep these keys from the sensor.

MOAICoroutine.new():run(function()
  local lastWidth
  while true do
    if device.keyboard:keyUp(RIGHT_ARROW) then print("arrow") end
    if device.keyboard:keyUp(" ") then print("space") end
    if device.mouseLeft:up() then print("click", device.pointer:getLoc()) end
    local width, height = MOAIGfxDevice.getViewSize()
    if lastWidth and width ~= lastWidth then print("size", width, height) end
    lastWidth = width
    coroutine.yield()
  end
end)
