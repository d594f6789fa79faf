-- A hook sends all code through Lua's own loop, so each random program runs once with one and once without.
local random = (require "support.random")(11)
local pick = random.pick
-- LuaJIT has neither loop. Its compiler is not ours to test, and in 2.1.0-beta3 may misread a lone `(...)`.
if _G.jit then _G.jit.off() end

local NAMES = { "a", "b", "c", "up", "global", "t.x", "t[1]", "t[2]", "object.field" }
local LEAVES = { "1", "2", "-3", "0.5", "0", "'7'", "'s'", "nil", "true", "false", "t", "object", "1e308" }
local OPERATORS = { "+", "-", "*", "/", "%", "^", "..", "==", "~=", "<", "<=", ">", "and", "or", "and", "or" }
local FORMS = {
  "(E)", "not E", "- E", "#{ E, E }", "#tostring(#t)", "select('#', E, many())", "select('#', ...)", "(...)", "pass(E)",
  "(pass())", "third(E, E, E, E)", "third(E)", "object:method(E)", "({ E, many() })[3]", "({ k = E }).k", "tail(E)",
  "(function() up = E return a end)()", "coroutine.yield(E)", "(pcall(error, E))", "math.floor(2.5)", "t[E]",
  "t.x + object.field", "shape(E).x", "shape(E).y * shape(E).x", "shape(E):method(E)", "t.x < 4", "2 <= object.field",
}
local STATEMENTS = {
  "N = E", "N = E", "N, N = E, E", "N, N, N = many()", "N, N = ...", "if E then S else S end", "note(E, many())",
  "for i = 1, 3 do S note(i) end", "for i = 3, 1, -1.5 do t[i] = function() return i end S end",
  "for k, v in ipairs({ 1, 2 }) do S note(k, v) end", "do local n = 0 repeat n = n + 1 S until n >= 2 end",
  "for _ = '1', 2 do S end", "do local x, y note(x, y) end", "collectgarbage('step')", "note(t[3] and type(t[3]))",
  "for i = 1, 8 do local s = shape(i) note(s.x, s.y) s.x = i s.y = nil S end", "t['k' .. #t] = 1 t[#t + 1] = t.x",
}

local function expand(form, depth)
  return (form:gsub("%u", function(part)
    if part == "N" then return pick(NAMES) end
    if part == "S" then return expand(depth > 2 and "N = E" or pick(STATEMENTS), depth + 1) .. ";\n" end
    local kind = depth > 3 and random.upTo(2) or random.upTo(4)
    if kind <= 2 then return pick(kind == 1 and NAMES or LEAVES) end
    local inner = kind == 3 and "(E " .. pick(OPERATORS) .. " E)" or pick(FORMS)
    return expand(inner, depth + 1)
  end))
end

local PRELUDE = [[
local note, up = ..., 4
local function pass(...) return ... end
local function many() return 1, nil, 3 end
local function third(_, _, value) return value end
local function tail(value) return third(1, 2, value) end
local class = { method = function(self, value) return value or self.field end }
for _, event in ipairs({ "add", "sub", "mul", "unm", "concat", "lt", "le", "eq" }) do
  class["__" .. event] = function() note(event) return 5 end
end
class.__index = class
local object, t = setmetatable({ field = 6 }, class), { 1, 2, x = 3 }
global = 5
local wide = { y = 4 }
for i = 1, 40 do wide["key" .. i] = i end
local shapes, turn = { t, { y = 2, x = 1 }, wide, setmetatable({ y = 3 }, { __index = t }), {}, object, "s" }, 0
local function shape() turn = turn %% #shapes + 1 return shapes[turn] end
return function(...)
  local a, b, c = 1, 2, 3
  %s
  return a, b, c, up, global, t.x, t[1], object.field
end]]

local function run(source, isHooked)
  local log = {}
  local function note(...)
    for index = 1, select("#", ...) do
      local value = select(index, ...)
      log[#log + 1] = (type(value) == "table" or type(value) == "function") and type(value) or tostring(value)
    end
  end
  local thread = coroutine.create(assert(loadstring(source, "=program"))(note))
  if isHooked then debug.sethook(thread, function() end, "", 1e9) end
  while coroutine.status(thread) ~= "dead" do note(coroutine.resume(thread, 8, 9)) end
  return (table.concat(log, " "):gsub("%-nan", "nan"))
end

local compiled, failed = 0, 0
for _ = 1, 3000 do
  local source = PRELUDE:format(expand("S S S", 0))
  if loadstring(source) then -- It does not if `...` has landed in an inner function.
    local outcome = run(source, false)
    assert(outcome == run(source, true), source)
    compiled, failed = compiled + 1, failed + (outcome:find("program:") and 1 or 0)
  end
end
print(compiled > 2500, failed > 300, compiled - failed > 300)
