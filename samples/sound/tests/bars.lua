local function isStruck(x)
  local bar = MOAIRenderMgr.getRenderTable()[1]:getPartition():propForPoint(x, 0)
  return bar:getAttr(MOAIColor.ATTR_G_COL) > 0.9
end

MOAITest.case("a digit strikes its bar", function(t)
  t:tap("2")
  assert(isStruck(-200) and not isStruck(-120))
end)

MOAITest.case("a click strikes the bar under it", function(t)
  t:point(600, 180)
  t:tap("mouseLeft")
  assert(isStruck(280) and not isStruck(200))
end)
