-- Brings the top level of a running file up to date. It is a three-way merge of the old text, the new text and the
-- live values: only what the edit changed is run, so the rest keeps its state and nothing is set up twice.
local closures = require("closures")
local effects = require("effects")
local spans = require("spans")
local upvalues = require("upvalues")

---@class Merge
---@field file File
---@field old Script
---@field new Script
---@field newOf table<Statement, Statement>
---@field changedPaths table<string, boolean> # true for what has a new value so far, false for the tables round it
---@field line integer? # of the first change that only a restart can apply
---@field hasLeftovers boolean? # a statement was removed whose work cannot be undone
local Merge = {}
Merge.__index = Merge

---@param path string
---@return string? # of the table that it is a field of
local function parentOf(path) return path:match("^(.*)%.") end

---@param text string # such as `a.b["c"][1]`
---@return string path # such as `a.b.c.1`; all keys that are worked out count as one
local function toPath(text)
  return (text:gsub(" ", ""):gsub("%b[]", function(key)
    return "." .. (key:match("^%[(%d+)%]$") or key:match("^%[[\"']([%w_]+)[\"']%]$") or "[]")
  end):gsub(":", "."))
end

---@param script Script
---@param token integer
---@return string? # the path that begins there, as far as its keys are literal
local function pathFrom(script, token)
  local words, last = script.words, token
  while script.pathAt[token] do
    local isLiteral = words[last + 1] == "[" and words[last + 3] == "]" and words[last + 2]:find("^[%d\"']")
    if not (isLiteral or words[last + 1] == ".") then return toPath(table.concat(words, "", token, last)) end
    last = last + (isLiteral and 3 or 2)
  end
end

---@param path string
function Merge:noteChange(path)
  self.changedPaths[path] = true
  local parent = parentOf(path)
  while parent and self.changedPaths[parent] == nil do
    self.changedPaths[parent] = false
    parent = parentOf(parent)
  end
end

---@param path string?
---@return boolean # whether it has a new value, or a table on the way to it has
function Merge:isReplaced(path)
  while path and not self.changedPaths[path] do path = parentOf(path) end
  return path ~= nil
end

---Whether the span reads what the edit has changed, or with `alsoWhole` a table of which it changed a part.
---@param span Span
---@param alsoWhole boolean
---@return boolean
function Merge:readsChange(span, alsoWhole)
  for token in spans.outerTokens(self.new, span) do
    local path = pathFrom(self.new, token)
    if self:isReplaced(path) or alsoWhole and self.changedPaths[path] == false then return true end
  end
  return false
end

---Whether the text differs, or one of its names now means another local.
---@param before Span
---@param after Span
---@return boolean
function Merge:differs(before, after)
  if spans.outline(self.old, before) ~= spans.outline(self.new, after) then return true end
  local nextOld = spans.outerTokens(self.old, before)
  for token in spans.outerTokens(self.new, after) do
    local was, is = self.old.localAt[nextOld()], self.new.localAt[token]
    if (was and was.cell) ~= (is and is.cell) then return true end
  end
  return false
end

---Whether a function in the span is not the old one's new version, as when a list's items have moved up.
---@param before Span
---@param after Span # with the same outline
---@return boolean
function Merge:hasOtherFunction(before, after)
  local nextOld = spans.outerTokens(self.old, before)
  for token in spans.outerTokens(self.new, after) do
    local was, is = self.old.bodyAt[nextOld() + 1], self.new.bodyAt[token + 1]
    if was and closures.newestOf(was) ~= is then return true end
  end
  return false
end

---Makes a function of some code, which sees the file's live locals as they are seen from `span`.
---@param code string
---@param span Span
---@param script Script?
---@return fun(): ...
function Merge:compile(code, span, script)
  script = script or self.new
  local file, locals = self.file, spans.freeLocals(script, span)
  -- Lua 5.1 gives a function with `...` a local `arg`, which would hide the global.
  local parameters = spans.outline(script, span):find("...", 1, true) and "(...) " or "() "
  local closure = spans.compile(parameters .. code .. "\nend", script.lines[span.first], "@" .. file.name, locals)()
  for name, index in pairs(upvalues.indicesOf(closure)) do upvalues.join(closure, index, locals[name].cell, 1) end
  setfenv(closure, file.environment)
  return function() return closure(unpack(file.arguments, 1, file.arguments.n)) end
end

---@param span Span
---@param script Script?
---@return fun(): ...
function Merge:compileValue(span, script)
  return self:compile("return " .. spans.source(script or self.new, span), span, script)
end

---@param line integer
function Merge:needRestart(line) self.line = self.line or line end

---Runs code of which an earlier version has run. It may calculate, but is stopped if it calls the engine.
---@param span Span
---@param run fun()
---@return boolean ran
function Merge:runAgain(span, run)
  if effects.isHarmless(self.new, span) then
    run()
  elseif not effects.callWithoutEngine(run) then
    self:needRestart(self.new.lines[span.first])
    return false
  end
  return true
end

---@param field Field
---@param script Script
---@return any
function Merge:keyOf(field, script)
  if field.keySpan then return self:compileValue(field.keySpan, script)() end
  return tonumber(field.key) or field.key:sub(2, -2)
end

---@param live table
---@param before Expression
---@param after Expression
---@param path string
function Merge:mergeTable(live, before, after, path)
  local oldOf, newOf = spans.pair(before.fields, after.fields, { function(field) return field.key end })
  for _, field in ipairs(before.fields) do
    if not newOf[field] then
      if not effects.isHarmless(self.old, field.value) then self:needRestart(self.new.lines[after.first]) end
      live[self:keyOf(field, self.old)] = nil
      self:noteChange(path .. "." .. field.key:gsub('"', ""))
    end
  end
  for _, field in ipairs(after.fields) do
    local was, value = oldOf[field] and oldOf[field].value, field.value
    local fieldPath = path .. "." .. field.key:gsub('"', "")
    if not was or self:differs(was, value) or self:hasOtherFunction(was, value) or self:readsChange(value, true) then
      local key = self:keyOf(field, self.new)
      if was and was.fields and value.fields and type(live[key]) == "table" then
        self:mergeTable(live[key], was, value, fieldPath)
      else
        local evaluate = self:compileValue(value)
        local takesAllResults = field == after.fields[#after.fields] and not field.keySpan and type(key) == "number"
        local function assign()
          local results = { evaluate() }
          live[key] = results[1]
          for index = 2, takesAllResults and #results or 1 do live[key + index - 1] = results[index] end
        end
        if not was then assign() end
        if not was or self:runAgain(value, assign) then self:noteChange(fieldPath) end
      end
    end
  end
end

---@param statement Statement
---@return any # what its only target holds now
function Merge:liveValueOf(statement)
  if statement.kind == "return" then return self.file.result end
  if statement.locals then return upvalues.get(statement.locals[1].cell, 1) end
  return self:compileValue(statement.head)()
end

---@type table<function, string> # by cell, the origin that a top-level local last took its value from
local appliedOrigins = setmetatable({}, { __mode = "k" })

---@param script Script
---@param statement Statement
---@param index integer # of one of its locals
---@return string origin
---@return Expression? value # that it comes from
---@return integer position # among that value's results
local function originOf(script, statement, index)
  local values = statement.values or { script.bodyAt[statement.head.last + 1] }
  local source = math.min(index, #values)
  local value, position = values[source], index - source + 1
  if statement.definesFunction then return "function", value, 1 end
  return value and spans.outline(script, value) .. " #" .. position or "", value, position
end

---@param script Script
---@param statement Statement # that is in effect
local function noteOrigins(script, statement)
  for index, variable in ipairs(statement.locals or {}) do
    if variable.cell then appliedOrigins[variable.cell] = originOf(script, statement, index) end
  end
end

---Assigns only the locals whose own value the edit has touched, since one statement may mix state and settings.
---@param statement Statement
function Merge:assignLocals(statement)
  local results = {}
  for index, variable in ipairs(statement.locals) do
    local origin, value, position = originOf(self.new, statement, index)
    local isAlone = #statement.locals == 1 and (statement.basis or statement.definesFunction)
    if isAlone or appliedOrigins[variable.cell] ~= origin or value and self:readsChange(value, true) then
      if value and not results[value] then
        local prefix = statement.definesFunction and "return function" or "return "
        results[value] = { self:compile(prefix .. spans.source(self.new, value), value)() }
      end
      upvalues.set(variable.cell, 1, value and results[value][position])
      self:noteChange(variable.name)
    end
  end
end

---@param statement Statement
function Merge:execute(statement)
  if statement.kind == "local" then return self:assignLocals(statement) end
  self:compile(spans.source(self.new, statement), statement)()
  local targets = statement.kind == "assignment" and spans.text(self.new, statement.head) or ""
  for path in toPath(targets):gmatch("[^,]+") do self:noteChange(path) end
end

---Gives `live` what differs between two tables that an old and a new definition have made.
---@param live table
---@param old table
---@param new table
---@param path string
---@param seen table<table, true>
function Merge:mergeResults(live, old, new, path, seen)
  seen[live] = true
  if getmetatable(live) == getmetatable(old) then debug.setmetatable(live, debug.getmetatable(new)) end
  for _, source in ipairs({ old, new }) do
    for key in next, source do
      local now, was, value = rawget(live, key), rawget(old, key), rawget(new, key)
      if type(now) == "table" and type(was) == "table" and type(value) == "table" and not rawequal(now, was) then
        if not seen[now] then self:mergeResults(now, was, value, path .. "." .. tostring(key), seen) end
      elseif not rawequal(was, value) and not (type(was) == "function" and type(value) == "function") then
        rawset(live, key, value)
        self:noteChange(path .. "." .. tostring(key))
      end
    end
  end
end

---Patches a table that a definition has made, as others may hold it: a module, a class, or settings.
---@param before Statement
---@param after Statement
---@return boolean isDone
function Merge:patchTable(before, after)
  if not (before.values and after.values and #before.values == 1 and #after.values == 1) then return false end
  local was, value, path = before.values[1], after.values[1], toPath(spans.text(self.new, after.head))
  local live = not path:find(",") and self:liveValueOf(after)
  if type(live) ~= "table" then return false end
  if was.fields and value.fields and self.old.pathAt[was.first] == self.new.pathAt[value.first] then
    self:mergeTable(live, was, value, path)
    return true
  end
  if not (was.callee and value.callee) then return false end
  local old, new
  local makeOld, makeNew = self:compileValue(was, self.old), self:compileValue(value)
  if not self:runAgain(value, function() old, new = select(2, pcall(makeOld)), makeNew() end) then return true end
  -- A call that gives the same table again has found it, and not made it.
  if type(old) ~= "table" or type(new) ~= "table" or rawequal(old, live) then return false end
  self:mergeResults(live, old, new, path, {})
  return true
end

---@param statement Statement
---@return boolean # whether an earlier statement has replaced what it assigned, or the table that it went into
function Merge:hasLostItsValue(statement)
  return statement.kind == "assignment" and self:isReplaced(pathFrom(self.new, statement.head.first))
end

---@param before Statement
---@param after Statement
function Merge:update(before, after)
  local new = self.new
  local isRepeatable = effects.isRepeatable(new, after)
  -- What an assignment only writes to is no reason to run it again.
  local inputs = after.values and after.values[1] and { first = after.values[1].first, last = after.last } or after
  -- A table that is only passed on, as in `return M`, shows its new fields by itself.
  local isAlias = after.values and new.pathAt[inputs.first] == spans.text(new, inputs):gsub(" ", "")
  local alsoWhole = isRepeatable or after.values ~= nil and not isAlias and effects.isHarmless(new, after)
  local isStale = not after.definesFunction and self:readsChange(inputs, alsoWhole)
  local hasLostItsValue = self:hasLostItsValue(after)
  local makesTable = after.values and after.values[1] and after.values[1].fields
  local isEdited = self:differs(before, after) or makesTable and self:hasOtherFunction(before, after)
  if not (isStale or hasLostItsValue or isEdited) then return end
  if not hasLostItsValue and self:patchTable(before, after) then return end
  if isRepeatable then
    self:execute(after)
  elseif after.kind == "local" or after.kind == "assignment" then
    self:runAgain(after, function() self:execute(after) end)
  elseif after.kind ~= "return" or self:differs(before, after) or self:readsChange(inputs, false) then
    self:needRestart(new.lines[after.first])
  end
end

---@param statement Statement # an assignment of the old version
---@return Statement? # the earlier one that made the table of which it sets a field, if that is still there
---@return boolean? isOnlySource # whether nothing else can have set the field before
function Merge:findMaker(statement)
  local old, maker, isOnlySource = self.old, nil, false
  local owner, name = spans.text(old, statement.head):match("^([%w_. ]+) %. ([%w_]+)$")
  for _, other in ipairs(owner and old.statements or {}) do
    if other == statement then return maker and self.newOf[maker] and maker, isOnlySource end
    local fields = other.values and other.values[1] and other.values[1].fields
    if fields and spans.text(old, other.head) == owner then
      maker, isOnlySource = other, true
      for _, field in ipairs(fields) do isOnlySource = isOnlySource and field.key ~= ('"%s"'):format(name) end
    elseif other.kind == "block" or other.kind == "call" and not effects.isHarmless(old, other) then
      isOnlySource = false
    end
  end
end

---@param statement Statement # of the old version
function Merge:undo(statement)
  local old = self.old
  if statement.isOwed then return end
  local maker, isOnlySource
  if statement.kind == "assignment" and effects.isHarmless(old, statement) then
    maker, isOnlySource = self:findMaker(statement)
  end
  if statement.kind == "assignment" and statement.definesFunction or maker then
    local target = spans.text(old, statement.head)
    for _, other in ipairs(self.new.statements) do
      if other.kind == "assignment" and spans.text(self.new, other.head) == target then return end
    end
    if not (statement.definesFunction or isOnlySource) then return self:needRestart(old.lines[statement.first]) end
    self:compile(target:gsub(":", ".") .. " = nil", statement.head, old)()
    if not statement.definesFunction then self:noteChange(toPath(target)) end
  elseif statement.kind == "block" or not effects.isHarmless(old, statement) then
    self:needRestart(old.lines[statement.first])
  end
end

---@param statement Statement
function Merge:add(statement)
  if statement.kind == "return" then return self:needRestart(self.new.lines[statement.first]) end
  -- It may be a removed statement in other words, whose work would then be done twice.
  if self.hasLeftovers and not effects.isHarmless(self.new, statement) then
    if statement.kind == "call" or statement.kind == "block" then return end
    self:runAgain(statement, function() self:execute(statement) end)
  else
    self:execute(statement)
  end
end

---Runs what has changed. After an error, the next version's merge makes up for the rest.
---@return integer? line # the first change that only a restart can apply
function Merge:run()
  for _, statement in ipairs(self.old.statements) do
    if not self.newOf[statement] then self:undo(statement) end
  end
  self.hasLeftovers = self.line ~= nil
  for _, statement in ipairs(self.new.statements) do
    if self.line and self.file.isBoot then break end
    if statement.basis then
      self.old = statement.basis.script
      self:update(statement.basis.statement, statement)
    else
      self:add(statement)
    end
    statement.isOwed, statement.basis = nil, nil
    noteOrigins(self.new, statement)
  end
  self.file.changedPaths = nil
  return self.line
end

local statements = {}

---Pairs the statements of two versions, and gives the new one's locals their variables. It runs nothing.
---@param file File
---@param old Script
---@param new Script
---@return Merge
function statements.plan(file, old, new)
  local function keyBy(describe)
    return function(statement, isNew) return statement.kind .. describe(isNew and new or old, statement) end
  end
  local oldOf, newOf = spans.pair(old.statements, new.statements, {
    keyBy(spans.outline),
    keyBy(function(script, statement) return spans.outline(script, statement.head) end),
  })
  for _, statement in ipairs(old.statements) do
    if not (statement.isOwed or statement.basis) then noteOrigins(old, statement) end
  end
  local taken = {}
  for after, before in pairs(oldOf) do
    for index, variable in ipairs(after.locals or {}) do
      variable.cell, taken[before.locals[index]] = before.locals[index].cell, true
    end
  end
  local function nameIfFree(variable, isNew)
    return not (isNew and variable.cell or taken[variable]) and variable.name or nil
  end
  local oldLocalOf = spans.pair(old.locals, new.locals, { nameIfFree })
  for _, variable in ipairs(new.locals) do
    local before = oldLocalOf[variable]
    variable.cell = variable.cell or before and before.cell or upvalues.newCell()
  end
  for _, statement in ipairs(new.statements) do
    local before = oldOf[statement]
    statement.basis = before and (before.basis or not before.isOwed and { script = old, statement = before }) or nil
    statement.isOwed = not statement.basis
  end
  file.changedPaths = file.changedPaths or {}
  return setmetatable({ file = file, old = old, new = new, newOf = newOf, changedPaths = file.changedPaths }, Merge)
end

return statements
