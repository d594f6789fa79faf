-- `tuff test` starts the game afresh for each case, with no window.
MOAITest.case("Space gives the star another point", function(t)
  assert(star.points == 5)
  t:press("space")
  t:step(2)
  assert(star.points == 6)
end)

MOAITest.case("the star is found where it is drawn", function()
  assert(star:inside(0, 100) and not star:inside(0, 200))
end)
