-- `tuff test` starts the game afresh for each case, with no window.
MOAITest.case("the arrow keys move the hero", function(t)
  t:press("right")
  t:step(30)
  assert(hero:getLoc() > 100)
end)
