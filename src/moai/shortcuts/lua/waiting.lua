-- MOAICoroutine.wait and callInScope. They are Lua because a C function cannot go on after a yield.
---@type fun(thread: userdata): userdata
local openScope = select(1, ...)
---@type fun(thread: userdata, scope: userdata)
local closeScope = select(2, ...)
local running, yield, error, type = coroutine.running, coroutine.yield, error, type
local currentThread = MOAICoroutine.currentThread
-- Steps are single precision, so thirty steps of 1/60 can fall just short of half a second.
local SLACK, SLACK_PER_SECOND = 1e-6, 6e-8

--- Raises an error at the script's call, unless its argument has the wanted type and it runs in a MOAICoroutine.
---@param name string
---@param value any
---@param wanted type
local function check(name, value, wanted)
  if type(value) ~= wanted then
    error(("MOAICoroutine.%s: argument 1 must be a %s, got %s"):format(name, wanted, type(value)), 3)
  end
  if not (running() and currentThread()) then
    error(("MOAICoroutine.%s works only in a MOAICoroutine; see MOAICoroutine.spawn"):format(name), 3)
  end
end

---@param scope userdata
---@param thread any
---@param ... any
---@return any ...
local function leave(scope, thread, ...)
  closeScope(thread, scope)
  return ...
end

---@param seconds number
local function wait(seconds)
  check("wait", seconds, "number")
  local waited, due = 0, seconds * (1 - SLACK_PER_SECOND) - SLACK
  while waited < due do waited = waited + yield() end
end

---@param func function
---@param ... any
---@return any ...
local function callInScope(func, ...)
  check("callInScope", func, "function")
  ---@type any
  local thread = currentThread()
  local scope = openScope(thread)
  return leave(scope, thread, func(...))
end

return { wait = wait, callInScope = callInScope }
