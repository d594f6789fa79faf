-- origin: decided
-- frames: 70
-- stderr: an ease must return a finite number
for _, family in ipairs { "BACK", "BOUNCE", "ELASTIC" } do
  for _, form in ipairs { "", "_AT_START", "_AT_BOTH_ENDS" } do
    local curve, low, high, jump = MOAIAnimCurve.new(), 0, 1, 0
    curve:reserveKeys(2)
    curve:setKey(1, 0, 0, MOAIEaseType[family .. form])
    curve:setKey(2, 1, 1)
    for i = 1, 1000 do
      local value = curve:getValueAtTime(i / 1000)
      low, high = math.min(low, value), math.max(high, value)
      jump = math.max(jump, math.abs(value - curve:getValueAtTime((i - 1) / 1000)))
    end
    print(family .. form, ("%.2f %.2f %.2f"):format(low, high, curve:getValueAtTime(0.25)), jump < 0.02)
  end
end

local springy, cubed, hopping, chasing, lure = {}, {}, {}, {}, MOAITransform2D.new()
local all = { springy, cubed, hopping, chasing }
for _, each in ipairs(all) do each.prop, each.top = MOAITransform2D.new(), 0 end
springy.prop:seekLoc(100, 0, 1, MOAIEaseType.ELASTIC)
cubed.prop:seekLoc(100, 0, 1, function(t) return t ^ 3 end)
hopping.prop:moveLoc(100, 0, 1, function(t) return 4 * t * (1 - t) end)
lure:setLoc(100, 0)
local chase = MOAIEaseDriver.new()
chase:reserveLinks(1)
chase:setLink(1, chasing.prop, MOAITransform.ATTR_X_LOC, lure, MOAITransform.ATTR_X_LOC, MOAIEaseType.BACK)
chase:start()
print("refused", lure:seekLoc(0, 0, 1, function() end))

MOAICoroutine.spawn(function()
  for step = 1, 65 do
    coroutine.yield()
    if step == 30 then print("half way", cubed.prop:getLoc(), (hopping.prop:getLoc())) end
    for _, each in ipairs(all) do each.top = math.max(each.top, (each.prop:getLoc())) end
  end
  for _, each in ipairs(all) do
    print(("%.0f"):format(each.top), math.abs((each.prop:getLoc())))
  end
end)
