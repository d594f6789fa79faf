-- Finds what a reload needs to know of a script: its functions and loops, what its assignments bind, and which local
-- each name means. It builds no full tree; most facts are noted under the index of a token. The source must be known
-- to compile.
local lexer = require("lexer")

---@class Span
---@field first integer # token
---@field last integer

---@class Local
---@field name string
---@field token integer
---@field depth integer # of the function that declares it; 0 for the file
---@field slot integer? # at the top level, its number in the file

---@class Expression: Span
---@field fields { key: string|integer, value: Expression }[]? # of a table constructor whose keys are plain and differ

---@class Binding # one value of a `local` statement, an assignment or a `return`
---@field value Expression
---@field declares Local?
---@field target Span? # of an assignment
---@field owner Unit? # the function or file, unless the statement is inside one of its blocks

---Code that a reload replaces as a whole. A function reaches from its `(` to its `end`, and a loop from its `do` or
---`repeat` to its last token.
---@class Unit: Span
---@field kind "file"|"function"|"loop"
---@field script Script
---@field depth integer # of the function that it is, or is in
---@field parameters string? # of a function, without `...`; or the variables of a `for`
---@field head integer? # the first token of a loop's statement
---@field start integer? # the token after a function's parameters
---@field isMethod boolean?
---@field usesDots boolean?
---@field host Unit? # the function that a loop is in
---@field visible table<string, Local>? # the locals of that function which are declared outside the loop

---@class Script: Tokens
---@field units Unit[] # the file, then its functions and the loops that wait
---@field unitAt table<integer, Unit>
---@field loops Span[] # the other loops
---@field variableAt table<integer, Local|false> # false for a global
---@field bindings Binding[]
---@field bindingAt table<integer, Binding> # by the first token of the value
---@field targetAt table<integer, true> # where the target of an assignment begins
---@field callAt table<integer, integer> # the last token of a call that is a statement, by its first
---@field assigned table<string, true> # the names of the locals that are assigned to after their declaration
---@field locals { name: string, after: integer }[] # of the top level, each with the last token of its declaration
---@field returns Span[] # the `return` statements of the file itself

---@param words string
---@return table<string, true>
local function setOf(words)
  local set = {}
  for word in words:gmatch("%S+") do set[word] = true end
  return set
end

local unaryOperators = setOf("not - #")
local binaryOperators = setOf("+ - * / % ^ .. == ~= < <= > >= and or")
local blockEnds = setOf("end else elseif until")
local dotOrColon = setOf(". :")

---@type Script, string[], integer, table<string, Local>, Unit
local script, words, at, scope, host
local parseBlock, parseExpression

---@param word string
---@return boolean
local function accept(word)
  if words[at] ~= word then return false end
  at = at + 1
  return true
end

---@param word string
local function expect(word)
  if not accept(word) then error(("expected %s on line %d"):format(word, script.lines[at] or 0), 0) end
end

-- The key of a scope's enclosing one. Lua would follow only 100 of them through __index.
local OUTER = "(outer)"

---@return table<string, Local> outer
local function openScope()
  local outer = scope
  scope = { [OUTER] = outer }
  return outer
end

local function readVariable()
  local each = scope
  while each and not each[words[at]] do each = each[OUTER] end
  script.variableAt[at] = each and each[words[at]] or false
  at = at + 1
end

---@return Local[]
local function readNames()
  local locals = {}
  repeat
    locals[#locals + 1] = { name = words[at], token = at, depth = host.depth }
    at = at + 1
  until not accept(",")
  return locals
end

---@param locals Local[]
local function declare(locals)
  for _, variable in ipairs(locals) do scope[variable.name] = variable end
end

---@param unit Unit
---@return Unit
local function addUnit(unit)
  unit.script, script.unitAt[unit.first], script.units[#script.units + 1] = script, unit, unit
  return unit
end

---@param isMethod boolean
local function parseFunction(isMethod)
  local outerScope, outerHost = openScope(), host
  host = addUnit({ kind = "function", first = at, depth = host.depth + 1, isMethod = isMethod })
  expect("(")
  local locals, names = words[at] ~= ")" and readNames() or {}, {}
  if isMethod then table.insert(locals, 1, { name = "self", token = host.first, depth = host.depth }) end
  for index, variable in ipairs(locals) do names[index] = variable.name ~= "..." and variable.name or nil end
  -- Lua 5.1 declares `arg` in every function that has `...`.
  if words[at - 1] == "..." then locals[#locals].name = jit and "..." or "arg" end
  declare(locals)
  expect(")")
  host.parameters, host.start = table.concat(names, ","), at
  parseBlock(host)
  host.last = at
  expect("end")
  scope, host = outerScope, outerHost
end

---@return Expression[]
local function parseList()
  local values = {}
  repeat values[#values + 1] = parseExpression() until not accept(",")
  return values
end

---@return table? fields
local function parseTable()
  local fields, position, taken, isPlain = {}, 0, {}, true
  expect("{")
  while not accept("}") do
    local key
    if accept("[") then
      local span = parseExpression()
      key = span.first == span.last and (tonumber(words[span.first]) or words[span.first]:match("^['\"]([^\\]*).$"))
      at = at + 2
    elseif words[at + 1] == "=" then
      key, at = words[at], at + 2
    else
      position = position + 1
      key = position
    end
    if key and not taken[key] then taken[key] = true else isPlain = false end
    fields[#fields + 1] = { key = key, value = parseExpression() }
    if not accept(",") then accept(";") end
  end
  return isPlain and fields or nil
end

local function parseSuffixed()
  if accept("(") then
    parseExpression()
    expect(")")
  else
    readVariable()
  end
  while true do
    local word = words[at] or ""
    if dotOrColon[word] then
      at = at + 2
    elseif accept("[") then
      parseExpression()
      expect("]")
    elseif word == "{" then
      parseTable()
    elseif accept("(") then
      if words[at] ~= ")" then parseList() end
      expect(")")
    elseif word:find("^[\"'%[]") then
      at = at + 1
    else
      return
    end
  end
end

---@return table? fields
local function parseOperand()
  if words[at] == "{" then return parseTable() end
  if accept("function") then return parseFunction(false) end
  if words[at] == "(" or lexer.isName(words[at]) then return parseSuffixed() end
  host.usesDots = host.usesDots or words[at] == "..."
  at = at + 1
end

---@return Expression
function parseExpression()
  local first, operand, fields = at
  repeat
    while unaryOperators[words[at]] do at = at + 1 end
    operand, fields = at, parseOperand()
    local goesOn = binaryOperators[words[at]]
    if goesOn then at = at + 1 end
  until not goesOn
  return { first = first, last = at - 1, fields = operand == first and fields or nil }
end

local function parseScopedBlock()
  local outer = openScope()
  parseBlock()
  scope = outer
end

---Whether a loop looks as if it spans frames. A wrong answer costs some speed or a restart, and nothing else.
---@param loop Span
---@return boolean
local function seemsToWait(loop)
  local isEndless = words[loop.first - 2] == "while" and words[loop.first - 1] == "true"
    or words[loop.last - 1] == "until" and words[loop.last] == "false"
  local token = loop.first + 1
  while token < loop.last do
    local word, unit = words[token]:lower(), script.unitAt[token]
    if isEndless and script.callAt[token] then return true end
    if word:find("yield") or word:find("^blockon") or word:find("wait") or word:find("^sleep") then return true end
    token = (unit and unit.kind == "function" and unit.last or token) + 1
  end
  return false
end

---Parses a loop from its `do` or `repeat` on.
---@param head integer
---@param locals Local[] # of a `for`
local function parseLoop(head, locals)
  local loop = { kind = "loop", head = head, first = at, depth = host.depth, host = host, visible = {} }
  loop.parameters = table.concat(words, "", head + 1, head + 2 * #locals - 1)
  local enclosing = openScope()
  declare(locals)
  at = at + 1
  parseBlock()
  if accept("until") then parseExpression() else expect("end") end
  loop.last, scope = at - 1, enclosing
  if host.kind == "file" or not seemsToWait(loop) then return table.insert(script.loops, loop) end
  addUnit(loop)
  while enclosing do
    for name, variable in pairs(enclosing) do
      local isOwn = name ~= OUTER and name ~= "..." and variable.depth == host.depth
      if isOwn then loop.visible[name] = loop.visible[name] or variable end
    end
    enclosing = enclosing[OUTER]
  end
end

---@param owner Unit?
---@param locals Local[]
---@param targets Span[]
local function parseBindings(owner, locals, targets)
  for index, value in ipairs(parseList()) do
    local binding = { value = value, declares = locals[index], target = targets[index], owner = owner }
    script.bindingAt[value.first], script.bindings[#script.bindings + 1] = binding, binding
  end
end

---@param first integer
---@return Span
local function endTarget(first)
  script.targetAt[first] = true
  if first == at - 1 and script.variableAt[first] then script.assigned[words[first]] = true end
  return { first = first, last = at - 1 }
end

-- Each parses what follows its keyword.
---@type table<string, fun(owner: Unit?)>
local parseAfter = {
  ["break"] = function() end,
  ["::"] = function() at = at + 2 end,
  ["do"] = function()
    parseScopedBlock()
    expect("end")
  end,
  ["while"] = function()
    local head = at - 1
    parseExpression()
    parseLoop(head, {})
  end,
  ["repeat"] = function()
    at = at - 1
    parseLoop(at, {})
  end,
  ["for"] = function()
    local head, locals = at - 1, readNames()
    at = at + 1
    parseList()
    parseLoop(head, locals)
  end,
  ["if"] = function()
    repeat
      parseExpression()
      expect("then")
      parseScopedBlock()
    until not accept("elseif")
    if accept("else") then parseScopedBlock() end
    expect("end")
  end,
  ["function"] = function()
    local first = at
    readVariable()
    while dotOrColon[words[at]] do at = at + 2 end
    endTarget(first)
    parseFunction(words[at - 2] == ":")
  end,
  ["local"] = function(owner)
    local isFunction = accept("function")
    local locals = readNames()
    if accept("=") then parseBindings(owner, locals, {}) end
    declare(locals)
    if isFunction then parseFunction(false) end
    for _, variable in ipairs(owner and owner.kind == "file" and locals or {}) do
      variable.slot = #script.locals + 1
      script.locals[variable.slot] = { name = variable.name, after = words[at] == ";" and at or at - 1 }
    end
  end,
  ["return"] = function(owner)
    local first = at - 1
    if words[at] and words[at] ~= ";" and not blockEnds[words[at]] then parseBindings(owner, {}, {}) end
    if host.kind == "file" then table.insert(script.returns, { first = first, last = at - 1 }) end
  end,
}

---@param owner Unit?
local function parseCallOrAssignment(owner)
  local targets = {}
  repeat
    local first = at
    parseSuffixed()
    if words[at] ~= "," and words[at] ~= "=" then
      script.callAt[first] = at - 1
      return
    end
    targets[#targets + 1] = endTarget(first)
  until not accept(",")
  expect("=")
  parseBindings(owner, {}, targets)
end

---@param owner Unit? # whose outermost block it is
function parseBlock(owner)
  while words[at] and not blockEnds[words[at]] do
    local word = words[at]
    if parseAfter[word] then
      at = at + 1
      parseAfter[word](owner)
    elseif word == "goto" and lexer.isName(words[at + 1]) then
      at = at + 2
    else
      parseCallOrAssignment(owner)
    end
    accept(";")
  end
end

local parser = {}

---@param source string
---@return Script
function parser.parse(source)
  script = lexer.split(source) --[[@as Script]]
  local facts = "units unitAt loops variableAt bindings bindingAt targetAt callAt assigned locals returns"
  for name in pairs(setOf(facts)) do script[name] = {} end
  words, at, scope = script.words, 1, {}
  host = addUnit({ kind = "file", first = 0, last = #words, depth = 0 })
  parseBlock(host)
  return script
end

return parser
