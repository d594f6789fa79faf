-- Tells code that can run again from code that sets something up.
local native = require("native")
local spans = require("spans")

local effects = {}

-- Calls that may be made again, or no longer be made, without anything piling up.
local harmlessCalls = {
  "^math%.", "^string%.", "^require$", "^print$", "^assert$", "^[gs]etmetatable$", "^tonumber$", "^tostring$",
  "^unpack$", "^select$", "^type$",
}
local setters = { "[.:]set%u%w*$", "^set%u%w*$", ":load$" }

---@param text string
---@param patterns string[]
---@return boolean
local function matchesAny(text, patterns)
  for _, pattern in ipairs(patterns) do
    if text:find(pattern) then return true end
  end
  return false
end

---@param script Script
---@param span Span
---@return boolean
function effects.isHarmless(script, span)
  for token in spans.outerTokens(script, span) do
    if script.callAt[token] and not matchesAny(script.callAt[token], harmlessCalls) then return false end
  end
  return true
end

---@param run fun()
---@return boolean finished # false if it was stopped at a call that may change something in the engine
function effects.callWithoutEngine(run)
  local engineFunctions, wasStopped = native.listEngineFunctions(), false
  debug.sethook(function()
    local name = engineFunctions[debug.getinfo(2, "f").func]
    if name and not (name:find("%.get%u") or name:find("%.is%u") or name:find("^MOAIVec%.")) then
      wasStopped = true
      error("stopped", 0)
    end
  end, "c")
  local finished, problem = pcall(run)
  debug.sethook()
  if not (finished or wasStopped) then error(problem, 0) end
  return not wasStopped
end

---@param script Script
---@param statement Statement
---@return boolean # whether it is a call whose last run is all that counts
function effects.isRepeatable(script, statement)
  if statement.kind ~= "call" then return false end
  return matchesAny(script.callAt[statement.head.last + 1], setters) or effects.isHarmless(script, statement)
end

return effects
