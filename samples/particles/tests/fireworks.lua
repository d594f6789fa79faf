local function measureLightAt(t, x, y)
  local frame, light = MOAIImage.new(), 0
  MOAIRenderMgr.grabNextFrame(frame, function() end)
  t:step()
  for row = y - 10, y + 10 do
    for column = x - 10, x + 10 do light = light + select(2, frame:getRGBA(column, row)) end
  end
  return light
end

MOAITest.case("a click sets off a firework at the pointer", function(t)
  t:point(60, 40)
  local before = measureLightAt(t, 60, 40)
  t:tap("mouseLeft")
  assert(measureLightAt(t, 60, 40) > 5 * before)
end)
