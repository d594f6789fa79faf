-- Each MOAIKeyCode is distinct, and is the code that arrives.
-- origin: decided
-- frames: 2
local names, count = {}, 0
for name, code in pairs(MOAIKeyCode) do
  if type(code) == "number" then
    assert(not names[code], name)
    names[code], count = name, count + 1
  end
end
print(count)
MOAIInputMgr.device.keyboard:setCallback(function(code) print(names[code]) end)
