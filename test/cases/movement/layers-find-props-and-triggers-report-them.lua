-- origin: decided
-- frames: 30
MOAISim.openWindow("queries", 64, 64)
local crowd, layer = MOAIRenderMgr.addLayer(), MOAIRenderMgr.addLayer()
for i = 0, 9999 do crowd:addRect(i % 100 * 10, math.floor(i / 100) * 10, 2, 2, "#fff").number = i end
local hero, coin = layer:addRect(0, 0, 10, 10, "#fff"), layer:addCircle(40, 0, 4, "#ff0")
hero.name, coin.name = "hero", "coin"

MOAICoroutine.spawn(function()
  coroutine.yield()
  print(#crowd:findInRect(2000, 2000, -5, -5), #crowd:findInCircle(500, 500, 10), #crowd:findInCircle(500, 500, 13))
  local nearest, distance = crowd:findNearest(23, 14, 50)
  print(nearest.number, distance)
  print(crowd:getPartition():findNearest(23, 14, 50, function(prop) return prop.number % 2 == 1 end).number)
  print(crowd:findNearest(-50, -50, 10))

  local function report(event) return function(_, prop) print(event, prop.name) end end
  local pickup = layer:addTrigger { at = coin, only = hero, onEnter = function()
    print("picked up at", hero:getLoc())
    coin:destroy()
  end }
  local zone = MOAICoroutine.callInScope(function()
    local trigger = layer:addTrigger {
      at = { 50, 0 }, width = 20, height = 20, onEnter = report("enters"), onExit = report("leaves"),
    }
    for x = 0, 80, 8 do
      hero:setLoc(x, 0)
      coroutine.yield()
      if x == 56 then print("inside", #trigger:getProps()) end
    end
    return trigger
  end)
  print("ended with their prop and their scope", pickup:isActive(), zone:isActive())
end)
