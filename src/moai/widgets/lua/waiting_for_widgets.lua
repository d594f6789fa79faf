-- MOAIWidget:wait. It is Lua because a C function cannot go on after a yield.
--- Returns the root of the widget's interface while that is open, its count of finishes, and the id of the last.
---@type fun(widget: any): any, integer?, string?
local poll = ...
local running, yield, error = coroutine.running, coroutine.yield, error
local currentThread = MOAICoroutine.currentThread

---@param widget any
---@return string? id
return function(widget)
  if not (running() and currentThread()) then
    error("MOAIWidget:wait works only in a MOAICoroutine; see MOAICoroutine.spawn", 2)
  end
  local root, before = poll(widget)
  if not before then error("MOAIWidget:wait needs a widget; call it with a colon", 2) end
  while root do
    yield()
    local stillOpen, count, id = poll(root)
    if count ~= before then return id end
    root = stillOpen
  end
  return nil
end
