-- origin: decided
-- stderr: only 32 deep
local upper, lower = MOAIUntzBus.new(), MOAIUntzBus.new()
for _ = 1, 100 do
  upper:setBus()
  lower:setBus()
  upper, lower = lower, upper
  lower:setBus(upper)
end
print(lower:getBus() == upper)

local chain = { lower, upper }
repeat
  chain[#chain + 1] = MOAIUntzBus.new()
  chain[#chain - 1]:setBus(chain[#chain])
until not chain[#chain - 1]:getBus()
print(#chain - 1)
