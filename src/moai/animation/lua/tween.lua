-- The Lua half of MOAITween. Fields are read and written as a script would, through metamethods.
local pairs, tostring, type, huge = pairs, tostring, type, math.huge

-- For each target and field, the table of starting values of the tween that last claimed it. No value refers to
-- its target, so the weak keys can be collected.
local claims = setmetatable({}, { __mode = "k" })

---@param value any
---@return boolean
local function isFinite(value) return type(value) == "number" and value > -huge and value < huge end

---Returns a function that sets the fields, or else a message.
---@param target any
---@param given table
---@return function|string
return function(target, given)
  local goals, starts = {}, {}
  for key, goal in pairs(given) do
    if not isFinite(goal) then
      return "the goal of " .. tostring(key) .. " must be a finite number, got " .. tostring(goal)
    elseif type(target[key]) ~= "number" then
      return "the target's " .. tostring(key) .. " must be a number, got " .. type(target[key])
    end
    goals[key] = goal
  end

  ---Returns whether any field is still this tween's.
  ---@param fraction number
  ---@param isFirst boolean
  ---@return boolean
  return function(fraction, isFirst)
    if isFirst then
      local claimed = claims[target] or {}
      claims[target] = claimed
      for key, goal in pairs(goals) do
        if claimed[key] then claimed[key][key] = nil end
        local start = target[key]
        claimed[key], starts[key] = starts, isFinite(start) and start or goal
      end
    end
    local hasFields = false
    for key, start in pairs(starts) do
      target[key] = fraction == 1 and goals[key] or start + (goals[key] - start) * fraction
      hasFields = true
    end
    return hasFields
  end
end
