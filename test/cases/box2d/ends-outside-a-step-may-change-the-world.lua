-- END comes at once when something in contact is destroyed, deactivated or retyped, and only once.
-- frames: 10
-- origin: decided
local world = MOAIBox2DWorld.new():start()
local function pair(name, x, onEnd)
  local a, b = world:addBody(MOAIBox2DBody.DYNAMIC, x, 0), world:addBody(MOAIBox2DBody.DYNAMIC, x, 0)
  local sensor, solid = a:addCircle(0, 0, 1), b:addCircle(0, 0, 1)
  sensor:setSensor()
  sensor:setCollisionHandler(function(_, own, other, arbiter)
    print(name, own:getBody() == a, other:getBody() == b, arbiter:getContactNormal())
    if onEnd then onEnd(a, b) end
  end, MOAIBox2DArbiter.END)
  return a, b, solid
end
local first, second = pair("both destroyed", 0, function(a, b)
  b:destroy()
  a:destroy()
  b:setActive(false)
  print("still usable", b:getPosition())
end)
local _, _, fixture = pair("fixture", 10, function()
  print("added", world:addBody(MOAIBox2DBody.STATIC) ~= nil)
end)
local switched, victim = pair("deactivated", 20, function(_, b) b:destroy() end)
local retyped = pair("retyped", 30)
MOAICoroutine.new():run(function()
  coroutine.yield()
  first:destroy()
  print("gone", select("#", first:getPosition()), select("#", second:getPosition()))
  fixture:destroy()
  switched:setActive(false)
  print("gone", select("#", victim:getPosition()))
  retyped:setType(MOAIBox2DBody.STATIC)
end)
