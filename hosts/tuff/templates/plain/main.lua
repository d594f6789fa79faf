-- The window of tuff.json is 960 by 540 units, with 0, 0 at its centre and y upwards.
local SPEED = 400

local move = MOAIInputMgr.bindVector("move", "arrows", "wasd", "pad.leftStick", "pad.dpad")
local hop = MOAIInputMgr.bindButton("hop", "space", "pad.a")

local layer = MOAIRenderMgr.addLayer()
layer:addRect(0, 0, 960, 540, "#2b2149")
layer:addText("Hello from Tuff", 0, 170, { size = 56, color = "#ffd23f" })
layer:addText("Move with the arrow keys, and press Space. Then edit main.lua.", 0, -210, { size = 20 })
hero = layer:addCircle(0, 0, 32, "#ff8a2f") -- A global, so that tests/hero.lua can see it.

MOAICoroutine.spawn(function()
  while true do
    local seconds = coroutine.yield() -- Waits for the next step.
    local x, y = move:getVector()
    hero:addLoc(x * SPEED * seconds, y * SPEED * seconds)
    if hop:down() then
      hero:addScl(0.6, 0.6)
      hero:moveScl(-0.6, -0.6, 0.4, MOAIEaseType.EASE_IN)
    end
  end
end)
