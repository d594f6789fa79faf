---@type fun(text: string)
local broadcast = assert(rawget(_G, "broadcast"), "run this script with the server")

local ball = MOAITransform2D.new()

MOAICoroutine.new():run(function()
  broadcast("kick-off")
  MOAICoroutine.blockOnAction(ball:moveLoc(30, 0, 0.975, MOAIEaseType.LINEAR))
  broadcast(("goal from %.0f metres"):format((ball:getLoc())))
end)
