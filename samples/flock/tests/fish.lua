MOAITest.case("the fish leave the place where the button is held", function(t)
  local function countNearCentre()
    return select("#", MOAIRenderMgr.getRenderTable()[1]:getPartition():propListForRect(-50, -50, 50, 50))
  end
  local before = countNearCentre()
  t:point(480, 300)
  t:press("mouseLeft")
  t:waitUntil(function() return countNearCentre() <= 2 end, 90) -- The water is a prop too.
  assert(before > 8, before)
end)
