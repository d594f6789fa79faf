-- A prop without depth can still be hit when the pad is negative.
-- origin: decided
local prop = MOAIProp.new()
prop:setBounds(0, 0, 0, 10, 10, 0)
prop:forceUpdate()
print(prop:inside(2, 2, 0, -2), prop:inside(1, 5, 0, -2), prop:inside(9, 5, 0, -2))
