-- Random calls on two spaces, in and out of handlers, with extreme numbers and collections, leave
-- every body finite. The environment's SEED chooses another sequence.
-- frames: 610
-- origin: decided
MOAILogMgr.setLogLevel(MOAILogMgr.LOG_NONE)
local seed = tonumber(os.getenv("SEED")) or 1
local function random(count)
  seed = seed * 16807 % 2147483647
  return seed % count + 1
end
local function pick(list) return list[random(math.max(#list, 1))] end
local extremes = { 0, 1e-300, 1e-25, 1e-6, 1e3, 9e6, 9e8, 1e20, 9e29, 1e300, 1 / 0, 0 / 0 }
local rarity = pick({ 10, 100, 1e9 })
local function numbers(count)
  if count == 0 then return end
  return random(rarity) == 1 and pick(extremes) * pick({ 1, 1, -1 }) or random(9) - 4, numbers(count - 1)
end
local function namesIn(members, pattern)
  local names = {}
  for name in pairs(members) do
    if name:find(pattern) and name ~= "setInterface" and name ~= "setMembers" then names[#names + 1] = name end
  end
  table.sort(names)
  return names
end

local act
local spaces, bodies, parts, calls = {}, { MOAICpBody.newStatic() }, {}, 0
local function onContact(_, a, _, arbiter)
  calls = calls + 1
  if random(20) == 1 then act(a:getBody()) end
  if arbiter:countContacts() > 0 then arbiter:getContactPoint(0) end
  return random(20) > 1
end
local function renewSpace(index)
  if spaces[index] then spaces[index]:stop() end
  spaces[index] = MOAICpSpace.new():start()
  spaces[index]:setCollisionHandler(0, 0, MOAICpSpace.ALL, onContact)
  spaces[index]:setSleepTimeThreshold(0.02)
  spaces[index]:setIdleSpeedThreshold(3)
end
local function space() return spaces[random(8) == 1 and 2 or 1] end
local function keep(list, prim)
  if not prim then return end
  local slot = random(math.min(#list + 1, 20))
  if list[slot] then spaces[1]:removePrim(list[slot]) end
  list[slot] = prim
  space():insertPrim(prim)
end
local function poke(object, pattern)
  if not object then return end
  local name = pick(namesIn(_G[object:getClassName()].getInterfaceTable(), pattern))
  object[name](object, numbers(4))
end
local factories = namesIn(MOAICpConstraint, "^new.")
local actions = {
  function()
    local body = random(5) == 1 and MOAICpBody.newStatic() or MOAICpBody.new(numbers(2))
    body:setPos(numbers(2))
    keep(bodies, body)
  end,
  function(body) keep(parts, body[pick({ "addCircle", "addRect", "addSegment" })](body, numbers(5))) end,
  function(body) keep(parts, body:addPolygon({ numbers(6) })) end,
  function(body) keep(parts, MOAICpConstraint[pick(factories)](body, pick(bodies), numbers(7))) end,
  function(body) poke(body, pick({ "^set", "^apply" })) end,
  function(body) body[pick({ "setMass", "setMoment" })](body, pick({ 1, 1, MOAICp.INFINITY })) end,
  function(body) body:sleepWithGroup(random(2) == 1 and pick(bodies)) end,
  function(body) body:activate() end,
  function() poke(pick(parts), "^set") end,
  function() poke(space(), pick({ "^shape", "^set[DGIS]", "^rehashStatic" })) end,
  function() space()[pick({ "rehashShape", "activateShapesTouchingShape" })](space(), pick(parts)) end,
  function() space():insertPrim(pick(pick({ bodies, parts }))) end,
  function() space():removePrim(pick(pick({ bodies, parts }))) end,
  function() MOAICp[pick(namesIn(MOAICp, "^set"))](numbers(1)) end,
  function() space():throttle(random(4) == 1 and numbers(1) or 1) end,
}
function act(body) pick(actions)(body) end

renewSpace(1)
renewSpace(2)
MOAICoroutine.new():run(function()
  local finite = true
  for frame = 1, 600 do
    for _ = 1, frame % 10 < 5 and 20 or 1 do act(pick(bodies)) end
    if frame % 150 == 0 then renewSpace(random(2)) end
    if frame % 25 == 0 then MOAISim.forceGC() end
    coroutine.yield()
    for _, body in ipairs(bodies) do
      local x, y = body:getPos()
      if (x + y + body:getAngle() + body:getVel()) * 0 ~= 0 then finite = false end
    end
  end
  print("finite", finite, "contacts", calls > 100)
end)
