-- origin: decided
-- frames: 10
-- stderr: there is no window yet
print("without a window", MOAIRenderMgr.addLayer())
MOAISim.openWindow("case", 64, 32)
local first = MOAIRenderMgr.addLayer()
print(first:getClassName(), MOAIRenderMgr.getViewport():getScale())
print("origin", first:worldToWnd(0, 0))
print("up and right", first:worldToWnd(10, 10))

local camera, own = MOAICamera2D.new(), MOAIViewport.new():setFit(32, 16)
camera:setLoc(5, 0)
camera:forceUpdate()
local function count() return #MOAIRenderMgr.getRenderTable() end

MOAICoroutine.spawn(function()
  print("results", MOAICoroutine.callInScope(function(a, b)
    local second = MOAIRenderMgr.addLayer(camera, own)
    print("camera and viewport", second:worldToWnd(10, 0))
    MOAICoroutine.callInScope(MOAIRenderMgr.addLayer)
    collectgarbage()
    coroutine.yield()
    print("inside", count(), MOAIRenderMgr.getRenderTable()[2] == second)
    return b, nil, a
  end, 1, 2))
  print("after", count(), MOAIRenderMgr.getRenderTable()[1] == first)
end)
