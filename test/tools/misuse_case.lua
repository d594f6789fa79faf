-- The calls of `misuse` on a MOAITestCase, which only `tuff test` makes. That ends a case at its first error, so these
-- are all protected: in the case's own coroutine, in others, in the condition of a wait, and after the case's end.
local classes, values = require "misuse_classes", require "misuse_values"
local pick, oneIn, upTo = values.pick, values.oneIn, values.upTo
local FRAMES, CALLS_A_FRAME = tonumber(os.getenv("MISUSE_FRAMES")), 60
local case, caseThread, makeCall

local function condition()
  if oneIn(2) then makeCall() end
  if oneIn(8) then coroutine.resume(caseThread) end
  return oneIn(2)
end

local VALUES = {
  number = function() return values.number(oneIn(2)) end,
  integer = function() return values.number(oneIn(2)) end,
  string = function(name) return oneIn(2) and pick { "a", "b", "mouseLeft", "pad.a" } or values.string(name) end,
  ["function"] = function() return condition end,
  other = function() return pick { {}, case, true, MOAIProp.new(), newproxy() } end,
}

local function invoke(method, ...) return method(...) end

function makeCall()
  local call, arguments = classes.read(pick(classes.byName.MOAITestCase.calls)), {}
  for index, param in ipairs(call.params) do
    local kind = oneIn(6) and pick { "number", "string", "function", "other" } or param.type
    arguments[index] = (VALUES[kind] or VALUES.string)(param.name)
  end
  io.stderr:write("call MOAITestCase.", call.name, "\n")
  local receiver, count = oneIn(16) and VALUES.other() or case, oneIn(8) and upTo(4) - 1 or #arguments
  if oneIn(4) then
    coroutine.resume(coroutine.create(invoke), case[call.name], receiver, unpack(arguments, 1, count))
  else
    -- On LuaJIT this call can yield, and would rightly wait for billions of frames.
    local wouldWait = package.loaded.jit and call.name == "step" and coroutine.running() == caseThread
    if wouldWait and type(arguments[1]) == "number" and arguments[1] > 255 then arguments[1] = 255 end
    pcall(case[call.name], receiver, unpack(arguments, 1, count))
  end
  collectgarbage("step")
end

local function burst()
  local ok, problem = pcall(function() for _ = 1, CALLS_A_FRAME do makeCall() end end)
  if not ok then io.stderr:write("misuse is broken: ", tostring(problem), "\n") end
end

MOAIInputMgr.bindButton("a", "a")
MOAIInputMgr.bindVector("b", "wasd")
MOAISim.setListener(MOAISim.EVENT_FINALIZE, function()
  burst()
  error("the runner shows only a failed case's log")
end)

MOAITest.case("misuse", function(t)
  case, caseThread = t, coroutine.running()
  for _ = 1, FRAMES do
    burst()
    io.stderr:write("reached MOAITestCase\n")
    t:waitUntil(condition, 100)
  end
end)
