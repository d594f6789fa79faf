-- Finds what a reload needs to know of a script: its top-level statements, its functions, and which local each name
-- means. It builds no full tree; most facts are noted under the index of a token. The source must be known to compile.
local lexer = require("lexer")

---@class Span
---@field first integer # token
---@field last integer

---@class Local
---@field name string
---@field token integer
---@field slot integer? # at the top level, its number in the file
---@field cell function? # at the top level, a closure whose only upvalue is the live variable

---@class Expression: Span
---@field fields Field[]? # of a table constructor, or of `name or { ... }`
---@field callee Span? # if it is a call, all that comes before the arguments
---@field isFunction boolean?

---@class Field
---@field key string # as Lua code
---@field keySpan Span? # if the key is in brackets
---@field value Expression

---@class Statement: Span
---@field kind "local"|"assignment"|"return"|"call"|"block"
---@field head Span # what it defines or calls, by which its versions are paired
---@field block Span # the statements that it is one of, and the word that ends them
---@field locals Local[]?
---@field values Expression[]?
---@field definesFunction boolean?
---@field isOwed boolean? # it is new, and has yet to run without an error
---@field basis { script: Script, statement: Statement }? # the version of it that ran, until a merge has been through

---@class Body: Span # a function, from its opening parenthesis to its `end`
---@field label string # the code that leads up to it
---@field line integer # of the word `function`
---@field isMethod boolean
---@field children Body[]
---@field script Script
---@field successor Body? # the same function in the file's next version

---@class Script: Tokens
---@field statements Statement[] # of the top level
---@field locals Local[] # of the top level
---@field children Body[]
---@field bodies Body[] # at every depth
---@field recorderKey string? # if it has been compiled to be run whole
---@field bodyAt table<integer, Body>
---@field localAt table<integer, Local>
---@field pathAt table<integer, string> # a name with the fields that follow it, such as `a.b.c`
---@field callAt table<integer, string> # where arguments begin: the path that is called, or else ""
---@field statementAt table<integer, Statement> # at every depth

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

---@type Script, string[], integer, table<string, Local>, Script|Body, string, integer
local script, words, at, scope, parent, context, labelStart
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

---@param name string
---@return Local?
local function findLocal(name)
  local each = scope
  while each and not each[name] do each = each[OUTER] end
  return each and each[name]
end

---@return Local[]
local function readNames()
  local locals = {}
  repeat
    locals[#locals + 1] = { name = words[at], token = at }
    at = at + 1
  until not accept(",")
  return locals
end

---@param locals Local[]
local function declare(locals)
  for _, variable in ipairs(locals) do scope[variable.name] = variable end
end

---@param keyword integer # the token `function`
---@param isMethod boolean
---@return Expression
local function parseBody(keyword, isMethod)
  local label = context .. " " .. table.concat(words, " ", math.max(labelStart, at - 12), at - 1)
  local body = { first = at, label = label, line = script.lines[keyword], isMethod = isMethod, children = {} }
  body.script = script
  table.insert(parent.children, body)
  table.insert(script.bodies, body)
  script.bodyAt[at] = body
  local outerScope, outerParent, outerContext = openScope(), parent, context
  parent = body
  if isMethod then declare({ { name = "self", token = at } }) end
  expect("(")
  if words[at] ~= ")" then declare(readNames()) end
  expect(")")
  parseBlock()
  body.last = at
  expect("end")
  scope, parent, context, labelStart = outerScope, outerParent, outerContext, at
  return { first = keyword, last = body.last, isFunction = true }
end

---@return Expression[]
local function parseList()
  local values = {}
  repeat values[#values + 1] = parseExpression() until not accept(",")
  return values
end

---@return Field[]
local function parseTable()
  local fields, position = {}, 0
  expect("{")
  while not accept("}") do
    local field = {}
    labelStart = at
    if accept("[") then
      field.keySpan = parseExpression()
      field.key = table.concat(words, " ", field.keySpan.first, field.keySpan.last)
      at = at + 2
    elseif words[at + 1] == "=" then
      field.key = ('"%s"'):format(words[at])
      at = at + 2
    else
      position = position + 1
      field.key = tostring(position)
    end
    local outerContext = context
    if words[at] == "{" then context = context .. " " .. field.key end
    field.value = parseExpression()
    context = outerContext
    fields[#fields + 1] = field
    if not accept(",") then accept(";") end
  end
  return fields
end

---@param separators table<string, true>
---@return string path
local function readPath(separators)
  local first = at
  script.localAt[at] = findLocal(words[at])
  at = at + 1
  while separators[words[at]] do at = at + 2 end
  script.pathAt[first] = table.concat(words, "", first, at - 1)
  return script.pathAt[first]
end

local dot, dotOrColon = setOf("."), setOf(". :")

---@return Expression
local function parseSuffixed()
  local expression, path = { first = at }, ""
  if accept("(") then
    parseExpression()
    expect(")")
  else
    path = readPath(dot)
  end
  while true do
    local word = words[at] or ""
    if dotOrColon[word] then
      path, at, expression.callee = path .. word .. words[at + 1], at + 2, nil
    elseif accept("[") then
      parseExpression()
      expect("]")
      path, expression.callee = "", nil
    elseif word:find("^[({\"'%[]") then
      script.callAt[at], expression.callee, path = path, { first = expression.first, last = at - 1 }, ""
      if word == "{" then
        parseTable()
      elseif accept("(") then
        if words[at] ~= ")" then parseList() end
        expect(")")
      else
        at = at + 1
      end
    else
      expression.last = at - 1
      return expression
    end
  end
end

---@return Expression
local function parseOperand()
  local first = at
  if accept("function") then return parseBody(first, false) end
  if words[at] == "(" or lexer.isName(words[at]) then return parseSuffixed() end
  local fields = words[at] == "{" and parseTable() or nil
  if not fields then at = at + 1 end
  return { first = first, last = at - 1, fields = fields }
end

---@return Expression
function parseExpression()
  local first, operand = at
  repeat
    while unaryOperators[words[at]] do at = at + 1 end
    operand = parseOperand()
    local goesOn = binaryOperators[words[at]]
    if goesOn then at = at + 1 end
  until not goesOn
  if operand.first == first then return operand end
  local path = operand.fields and script.pathAt[first]
  local isDefault = path and table.concat(words, "", first, operand.first - 1) == path .. "or"
  return { first = first, last = at - 1, fields = isDefault and operand.fields or nil }
end

---@param locals Local[]?
local function parseScopedBlock(locals)
  local outer = openScope()
  declare(locals or {})
  parseBlock()
  scope = outer
end

---@param locals Local[]?
local function parseDoBlock(locals)
  expect("do")
  parseScopedBlock(locals)
  expect("end")
end

-- Each parses what follows its keyword.
---@type table<string, fun(statement: Statement)>
local parseAfter = {
  ["break"] = function() end,
  ["::"] = function() at = at + 2 end,
  ["do"] = function()
    parseScopedBlock()
    expect("end")
  end,
  ["while"] = function()
    parseExpression()
    parseDoBlock()
  end,
  ["repeat"] = function()
    local outer = openScope()
    parseBlock()
    expect("until")
    parseExpression()
    scope = outer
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
  ["for"] = function()
    local locals = readNames()
    at = at + 1
    parseList()
    parseDoBlock(locals)
  end,
  ["function"] = function(statement)
    local first = at
    local isMethod = readPath(dotOrColon):find(":") ~= nil
    statement.kind, statement.head, statement.definesFunction = "assignment", { first = first, last = at - 1 }, true
    parseBody(statement.first, isMethod)
  end,
  ["local"] = function(statement)
    statement.kind, statement.definesFunction = "local", accept("function")
    local first = at
    statement.locals = readNames()
    statement.head = { first = first, last = at - 1 }
    if statement.definesFunction then
      declare(statement.locals)
      parseBody(first - 1, false)
    else
      statement.values = accept("=") and parseList() or {}
      declare(statement.locals)
    end
  end,
  ["return"] = function(statement)
    statement.kind = "return"
    statement.values = words[at] and words[at] ~= ";" and not blockEnds[words[at]] and parseList() or {}
  end,
}

---@param statement Statement
local function parseCallOrAssignment(statement)
  local expression = parseSuffixed()
  if words[at] ~= "," and words[at] ~= "=" then
    statement.kind, statement.head = "call", assert(expression.callee)
    return
  end
  while accept(",") do parseSuffixed() end
  statement.kind, statement.head = "assignment", { first = statement.first, last = at - 1 }
  expect("=")
  statement.values = parseList()
  statement.definesFunction = #statement.values == 1 and statement.values[1].isFunction
end

---@return Statement[]
function parseBlock()
  local statements, block = {}, { first = at }
  while words[at] and not blockEnds[words[at]] do
    local word = words[at]
    local statement = { first = at, kind = "block", head = { first = at, last = at }, block = block }
    labelStart, context = at, word == "local" and words[at + 1] or word
    if parseAfter[word] then
      at = at + 1
      parseAfter[word](statement)
    elseif word == "goto" and lexer.isName(words[at + 1]) then
      at = at + 2
    else
      parseCallOrAssignment(statement)
    end
    statement.last = at - 1
    script.statementAt[statement.first] = statement
    statements[#statements + 1] = statement
    accept(";")
  end
  block.last = at
  return statements
end

local parser = {}

---@param source string
---@return Script
function parser.parse(source)
  script = lexer.split(source) --[[@as Script]]
  for _, name in ipairs({ "locals", "children", "bodies", "bodyAt", "localAt", "pathAt", "callAt", "statementAt" }) do
    script[name] = {}
  end
  words, at, scope, parent = script.words, 1, {}, script
  script.statements = parseBlock()
  for _, statement in ipairs(script.statements) do
    for _, variable in ipairs(statement.locals or {}) do
      table.insert(script.locals, variable)
      variable.slot = #script.locals
    end
  end
  return script
end

return parser
