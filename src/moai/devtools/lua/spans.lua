-- Questions about a run of tokens, and ways to pair and to compile such runs.
local spans = {}

---@param script Script
---@param span Span
---@return string # as it was written
function spans.source(script, span)
  return script.source:sub(script.starts[span.first], script.starts[span.last] + #script.words[span.last] - 1)
end

---@param script Script
---@param span Span
---@return string # without comments or layout
function spans.text(script, span) return table.concat(script.words, " ", span.first, span.last) end

---Iterates over the tokens that run when the span does, which leaves out the bodies of functions.
---@param script Script
---@param span Span
---@return fun(): integer?
function spans.outerTokens(script, span)
  local token = span.first - 1
  return function()
    token = token + 1
    if script.bodyAt[token] then token = script.bodyAt[token].last + 1 end
    return token <= span.last and token or nil
  end
end

---@param script Script
---@param span Span
---@return string # the text without the bodies of functions
function spans.outline(script, span)
  local words = {}
  for token in spans.outerTokens(script, span) do words[#words + 1] = script.words[token] end
  return table.concat(words, " ")
end

---@param script Script
---@param span Span
---@return table<string, Local> # the locals that it uses and that were declared before it
function spans.freeLocals(script, span)
  local locals = {}
  for token = span.first, span.last do
    local variable = script.localAt[token]
    if variable and variable.token < span.first then locals[variable.name] = variable end
  end
  return locals
end

---Compiles a function so that its lines and its file are the script's, and the given names are its upvalues.
---@param code string # from the function's opening parenthesis on
---@param line integer
---@param chunkName string
---@param locals table<string, any>
---@return function maker # each call gives a closure with upvalues of its own
function spans.compile(code, line, chunkName, locals)
  local declarations, writes = {}, {}
  for name in pairs(locals) do
    declarations[#declarations + 1] = ("local %s "):format(name)
    -- LuaJIT takes a local that is never assigned to for a constant.
    writes[#writes + 1] = ("%s=nil "):format(name)
  end
  local prefix = table.concat(declarations) .. table.concat(writes) .. ("\n"):rep(line - 1)
  return assert(loadstring(prefix .. "return function" .. code, chunkName))
end

---Pairs the items of two versions of a list. Each key has a round, which pairs, in order, the items with equal keys.
---@generic T
---@param old T[]
---@param new T[]
---@param keys (fun(item: T, isNew: boolean): string?)[]
---@return table<T, T> oldOf
---@return table<T, T> newOf
function spans.pair(old, new, keys)
  local oldOf, newOf = {}, {}
  for _, keyOf in ipairs(keys) do
    local waiting = {}
    for index = #old, 1, -1 do
      local key = not newOf[old[index]] and keyOf(old[index], false)
      if key then
        waiting[key] = waiting[key] or {}
        table.insert(waiting[key], old[index])
      end
    end
    for _, item in ipairs(new) do
      local partner = not oldOf[item] and table.remove(waiting[keyOf(item, true)] or {})
      if partner then oldOf[item], newOf[partner] = partner, item end
    end
  end
  return oldOf, newOf
end

return spans
