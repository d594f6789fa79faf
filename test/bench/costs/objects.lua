-- Prints the nanoseconds of making and collecting an object: a bound one, the same with a script's field, and one
-- that is bound by hand. Each is the best of 9 turns.
-- luacheck: globals BoundObject
local OBJECTS = 300000
local function time(class, hasField)
  local new = class.new
  local start = os.clock()
  for i = 1, OBJECTS do
    local object = new()
    if hasField then object.health = i end
  end
  collectgarbage()
  collectgarbage()
  new() -- This deletes the last of the bound ones.
  return (os.clock() - start) / OBJECTS * 1e9
end
local bound, withField, byHand = math.huge, math.huge, math.huge
for _ = 1, 9 do
  bound = math.min(bound, time(BoundObject))
  withField = math.min(withField, time(BoundObject, true))
  byHand = math.min(byHand, time(require "plain_object"))
end
print(bound, withField, byHand)
