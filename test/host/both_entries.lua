-- Calls every method that has a second entry on LuaJIT, with right and wrong arguments, and prints all that comes back.
-- ENTRY chooses the `second` entries or the `ordinary` ones. With `learn`, under --strict, it prints their parameters.
local ENTRY, REPEATS = os.getenv("ENTRY"), 12
local ordinaryEntries = debug.getregistry()["tuff.compiler"].ordinaryEntries
jit.opt.start("hotloop=2", "hotexit=1")
collectgarbage("stop")
MOAIMath.seedSFMT(1)
MOAISim.openWindow("both entries", 16, 16)
MOAIUntzSystem.initialize()

local classNames, objects, numberOf = {}, {}, {}
for name in pairs(_G) do
  if name:match("^MOAI") and type(_G[name]) == "table" then classNames[#classNames + 1] = name end
end
-- The log comes last, as its calls can silence it.
table.sort(classNames, function(a, b) return (a == "MOAILogMgr" and "~" or a) < (b == "MOAILogMgr" and "~" or b) end)

local function keep(object)
  objects[#objects + 1], numberOf[object] = object, #objects + 1
  return object
end

local function makePhysics()
  local world = keep(MOAIBox2DWorld.new())
  local a, b = keep(world:addBody(MOAIBox2DBody.STATIC)), keep(world:addBody(MOAIBox2DBody.DYNAMIC, 1, 1))
  keep(b:addCircle(0, 0, 1))
  local hinge = keep(world:addRevoluteJoint(a, b, 0, 0))
  local slide = keep(world:addPrismaticJoint(a, world:addBody(MOAIBox2DBody.DYNAMIC), 0, 0, 1, 0))
  keep(world:addGearJoint(hinge, slide, 1))
  keep(world:addDistanceJoint(a, b, 0, 0, 1, 1))
  keep(world:addFrictionJoint(a, b, 0, 0))
  keep(world:addMotorJoint(a, b))
  keep(world:addMouseJoint(a, b, 1, 1, 10))
  keep(world:addPulleyJoint(a, b, 0, 5, 1, 5, 0, 0, 1, 1, 1, 9, 9))
  keep(world:addRopeJoint(a, b, 5))
  keep(world:addWeldJoint(a, b, 0, 0))
  keep(world:addWheelJoint(a, b, 0, 0, 1, 0))
  local space, body = keep(MOAICpSpace.new()), keep(MOAICpBody.new(1, 1))
  space:insertPrim(body)
  space:insertPrim(keep(body:addCircle(1)))
  space:insertPrim(keep(MOAICpConstraint.newPivotJoint(space:getStaticBody(), body, 0, 0)))
end

local function makeContent()
  local layer = keep(MOAIRenderMgr.addLayer())
  keep(keep(layer:addSprite("aseprite.json")):playClip("a"))
  keep(layer:addText("text"))
  keep(keep(assert(MOAITileMap.load("level.tmx"))):getLayer("a"))
  keep(MOAIRandom.new(1)) -- One without a seed differs from run to run.
  keep(MOAIInputMgr.bindButton("a", "a"))
  keep(MOAIInputMgr.bindVector("b", "wasd"))
  for _, name in ipairs { "keyboard", "pointer", "mouseLeft", "mouseWheel" } do keep(MOAIInputMgr.device[name]) end
end

makePhysics()
makeContent()
for _, name in ipairs(classNames) do
  local made, object = pcall(_G[name].new or error)
  if made and object then keep(object) end
end

local function describe(...)
  local parts = { select("#", ...) }
  for index = 1, parts[1] do
    local value = select(index, ...)
    if type(value) == "userdata" and not numberOf[value] then
      numberOf[value] = MOAIVec.isVector(value) and tostring(value) or "a " .. value:getClassName()
    end
    parts[index + 1] = type(value) == "number" and ("%.17g"):format(value) or tostring(numberOf[value] or value)
  end
  return table.concat(parts, " ")
end

-- Offers coroutines, which no such method takes, and reads from each refusal what was wanted.
local function learn(call, self)
  local kinds, arguments = {}, {}
  for index = 1, 16 do arguments[index] = coroutine.create(function() end) end
  repeat
    local _, problem = pcall(call, self, unpack(arguments))
    local position, kind = tostring(problem):match("argument (%d+) .- must be a (%w+)")
    position = tonumber(position)
    if not position or kinds[position] then break end
    kinds[position] = kind
    if kind:match("^MOAI") then
      for _, object in ipairs(objects) do
        arguments[position], kinds[position] = object, numberOf[object]
        local _, again = pcall(call, self, unpack(arguments))
        if not tostring(again):match("argument " .. position .. " ") then break end
      end
    else
      arguments[position] = kind == "boolean" or kind == "string" and "a" or 1
    end
  until false
  for index = 1, #kinds do kinds[index] = ("%q"):format(kinds[index]) end
  return "{ " .. table.concat(kinds, ", ") .. " }"
end

local NONE = {}
local CLOSED = io.tmpfile()
CLOSED:close()
local NUMBERS = { 1, 2, 0.5, 3, 0, -1, 64 }
local ODD = {
  NONE, false, true, 0 / 0, 1 / 0, 2 ^ 40, "7", "a\0b", {}, io.stdout, CLOSED, newproxy(), MOAIJsonParser.JSON_NULL,
  require("ffi").cast("void*", 0), MOAIVec.temp(1, 2), MOAIColor.new(),
}

local function rightValue(kind, turn)
  if tonumber(kind) then return objects[tonumber(kind)] end
  if kind == "boolean" then return turn % 2 == 0 end
  if kind == "string" then return turn % 3 == 0 and "b" or "a" end
  return NUMBERS[turn % #NUMBERS + 1]
end

-- The loop is the method's own, so that it is compiled for each.
local function exercise(label, call, self, kinds)
  local names = {}
  for index = 1, #kinds + 1 do names[index] = "a[" .. index .. "]" end
  local loop = assert(loadstring(([[
    local call, self, a, describe, pcall, count = ...
    local last
    for _ = 1, count do last = describe(pcall(call, %s)) end
    return last
  ]]):format((self and "self, " or "") .. table.concat(names, ", ")), "=" .. label))
  local function try(receiver, arguments, count)
    print(label, loop(call, receiver, arguments, describe, pcall, count))
  end
  local function rightArguments(turn)
    local arguments = {}
    for index, kind in ipairs(kinds) do arguments[index] = rightValue(kind, turn + index) end
    return arguments
  end
  for turn = 0, 3 do try(self, rightArguments(turn), REPEATS) end
  for position = self and 0 or 1, #kinds + 1 do
    for _, odd in ipairs(ODD) do
      local arguments = rightArguments(0)
      arguments[0] = self
      if rawequal(odd, NONE) then arguments[position] = nil else arguments[position] = odd end
      try(arguments[0], arguments, 1)
    end
  end
end

local signatures = ENTRY ~= "learn" and dofile("signatures.lua")
local reached = {}

local function visit(owner, functions, self)
  local names = {}
  for name, value in pairs(functions) do
    if ordinaryEntries[value] and not reached[value] then names[#names + 1] = name end
  end
  table.sort(names)
  for _, name in ipairs(names) do
    local label, second = owner .. name, functions[name]
    local ordinary = ordinaryEntries[second]
    reached[second] = true
    if signatures then
      exercise(label, ENTRY == "second" and second or ordinary, self, signatures[label])
    else
      local call = self and ordinary or function(_, ...) return ordinary(...) end
      print(("[%q] = %s,"):format(label, owner == "MOAILogMgr." and "{ 'number' }" or learn(call, self)))
    end
  end
end

if not signatures then print("return {") end
for _, object in ipairs(objects) do
  visit(object:getClassName() .. ":", object:getClass().getInterfaceTable(), object)
end
for _, name in ipairs(classNames) do
  -- With no instance, both entries can only refuse.
  if _G[name].getInterfaceTable then visit(name .. ":", _G[name].getInterfaceTable(), _G) end
  visit(name .. ".", _G[name], nil)
end
if not signatures then print("}") end
os.exit(0)
