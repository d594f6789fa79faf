-- Makes the callback that MOAIEventMgr.relay returns.
---@type fun(name: string, payload: any), string
local post, name = ...

---@param ... any
---@return boolean
return function(...)
  post(name, { ... })
  return true
end
