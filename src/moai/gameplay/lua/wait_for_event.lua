-- MOAIEventMgr.wait. It is Lua because a C function cannot go on after a yield.
---@type fun(name: string): userdata?, string?
local beginWait = select(1, ...)
---@type fun(waiter: userdata): boolean
local blockIfWaiting = select(2, ...)
---@type fun(waiter: userdata): any
local endWait = select(3, ...)
local error, yield = error, coroutine.yield

---@param name string
---@return any payload
return function(name)
  local waiter, problem = beginWait(name)
  if not waiter then error(problem, 2) end
  -- The first yield comes before the block. If the caller cannot yield, it fails here, and leaves no block behind
  -- that would hold its coroutine at a later yield.
  repeat yield() until not blockIfWaiting(waiter)
  return endWait(waiter)
end
