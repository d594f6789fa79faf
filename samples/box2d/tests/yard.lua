local function getTopOfPyramid()
  return MOAIRenderMgr.getRenderTable()[1]:getPartition():propForPoint(40, -22).body
end

MOAITest.case("a box can be dragged", function(t)
  local box = getTopOfPyramid()
  t:point(520, 322)
  t:press("mouseLeft")
  t:step()
  t:point(580, 200)
  t:waitUntil(function()
    local x, y = box:getPosition()
    return math.abs(x - 100) < 10 and math.abs(y - 100) < 10
  end, 40)
end)

MOAITest.case("a blast throws a box away from it", function(t)
  local box = getTopOfPyramid()
  t:point(460, 322)
  t:tap("mouseRight")
  assert(box:getLinearVelocity() > 200)
end)
