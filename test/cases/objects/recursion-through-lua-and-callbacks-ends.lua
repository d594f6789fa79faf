-- origin: decided
-- exit: 1
-- stderr: stack overflow
local deck, prop = MOAIScriptDeck.new(), MOAIProp.new()
prop:setDeck(deck)

-- With a metamethod at each level, Lua's limit on C calls comes before the engine's.
local widget = setmetatable({}, { __index = function() return prop:getDims() or 1 end })
deck:setRectCallback(function() return 0, 0, widget.width, widget.height end)
prop:getDims()
print("twice at each level")

-- Each coroutine has a count of C calls of its own, and gsub's frames are large.
local function expand(depth)
  if depth == 0 then return prop:getDims() and "" end
  return (("x"):gsub(".", function() return expand(depth - 1) end))
end
deck:setRectCallback(function()
  coroutine.wrap(expand)(20)
  return 0, 0, 1, 1
end)
prop:getDims()
print("through coroutines")

deck:setRectCallback(function() return 0, 0, 3, 1 end)
print("width", (prop:getDims()))

local function wrapped() return (coroutine.wrap(wrapped)()) end
local function resumed() assert(coroutine.resume(coroutine.create(resumed))) end
local function substituted() return (("x"):gsub(".", substituted)) end
for _, recurse in ipairs { wrapped, resumed, substituted } do
  print("in the libraries", select(2, pcall(recurse)):match("stack overflow$"))
end
