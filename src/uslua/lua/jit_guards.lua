-- LuaJIT does not count the C calls that these functions nest, so they check the stack first. They end in tail calls,
-- which keeps their error messages as they were.

---@type fun()
local checkStack = ...
local gsub, resume, type, wrap = string.gsub, coroutine.resume, type, coroutine.wrap
-- luacheck: ignore 122
function string.gsub(text, pattern, replacement, ...)
  if type(replacement) ~= "string" then checkStack() end
  return gsub(text, pattern, replacement, ...)
end
function coroutine.resume(...) checkStack() return resume(...) end
function coroutine.wrap(...)
  local step = wrap(...)
  return function(...) checkStack() return step(...) end
end
