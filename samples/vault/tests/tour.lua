MOAITest.case("the hero throws the red lever, but not during a pause", function(t)
  MOAIRenderMgr.clearRenderStack() -- Drawing is what takes the time.
  local isThrown = false
  MOAIEventMgr.addListener("red thrown", function() isThrown = true end)
  t:tap("p")
  t:step(180)
  assert(not isThrown)
  t:tap("p")
  t:waitUntil(function() return isThrown end, 180)
end)

MOAITest.case("the wiring lets the hero reach the gem", function(t)
  MOAIRenderMgr.clearRenderStack()
  local heard = {}
  for _, name in ipairs({ "red thrown", "blue thrown", "gem touched" }) do
    MOAIEventMgr.addListener(name, function() table.insert(heard, name) end)
  end
  t:step(900)
  assert(table.concat(heard, ", ") == "red thrown, blue thrown, gem touched")
end)
