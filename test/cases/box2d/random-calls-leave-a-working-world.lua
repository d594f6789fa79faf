-- Random calls, in and out of handlers and with extreme numbers, leave every body finite and give
-- every BEGIN its END. The environment's SEED chooses another sequence.
-- frames: 610
-- origin: decided
MOAILogMgr.setLogLevel(MOAILogMgr.LOG_NONE)
local seed = tonumber(os.getenv("SEED")) or 1
local function random(count)
  seed = seed * 16807 % 2147483647
  return seed % count + 1
end
local function pick(list) return list[random(math.max(#list, 1))] end
local extremes = { 0, 1e-30, 1e-17, 1e-6, 0.004, 1e3, 9e5, 9e8, 9e17, 1e30, 1 / 0, 0 / 0 }
local function number()
  if random(12) == 1 then return pick(extremes) * pick({ 1, 1, -1 }) end
  return random(9) - 4
end
local function numbers(count)
  if count > 0 then return number(), numbers(count - 1) end
end

local world = MOAIBox2DWorld.new():start()
local bodies, fixtures, joints, everyBody = {}, {}, {}, {}
local function keep(list, object)
  if not object then return end
  local slot = random(math.min(#list + 1, 25))
  if list[slot] and list == bodies then list[slot]:destroy() end
  list[slot] = object
end

local act
local open, begun, finished = 0, 0, false
local function onContact(phase, _, _, arbiter)
  if phase == MOAIBox2DArbiter.BEGIN then open, begun = open + 1, begun + 1 end
  if phase == MOAIBox2DArbiter.END then open = open - 1 end
  if random(9) == 1 then arbiter:setContactEnabled(random(2) == 1) end
  if random(30) == 1 and not finished then act() end
end
local function addFixture(fixture)
  if fixture then fixture:setCollisionHandler(onContact) end
  keep(fixtures, fixture)
end
local function methodsOf(object, pattern)
  local names = {}
  for name in pairs(_G[object:getClassName()].getInterfaceTable()) do
    if name:find(pattern) then names[#names + 1] = name end
  end
  table.sort(names)
  return names
end
local unrelated = { setInterface = true, setMembers = true, setCollisionHandler = true, setFilter = true }
local function poke(object)
  if not object then return end
  local name = pick(methodsOf(object, pick({ "^set", "^set", "^r?e?set", "^[gs]et", "^apply" })))
  if not name or unrelated[name] then return end
  if random(3) == 1 then object[name](object, random(2) == 1) else object[name](object, numbers(4)) end
end
local function destroy(object)
  if object and random(4) == 1 then object:destroy() end
end
local actions = {
  function()
    local body = world:addBody(pick({ 0, 1, 2, 2, 2 }), numbers(2))
    everyBody[#everyBody + 1] = body
    keep(bodies, body)
  end,
  function(body) addFixture(body:addCircle(numbers(3))) end,
  function(body) addFixture(body:addRect(numbers(5))) end,
  function(body) addFixture(body:addPolygon({ numbers(random(18)) })) end,
  function(body) addFixture(body:addChain({ numbers(2 * random(3)) }, random(2) == 1)) end,
  function(body) addFixture((body:addEdges({ numbers(4) }) or {})[1]) end,
  function(body)
    keep(joints, world[pick(methodsOf(world, "^add.*Joint"))](world, body, pick(bodies), numbers(11)))
  end,
  function() keep(joints, world:addGearJoint(pick(joints), pick(joints), number())) end,
  poke,
  poke,
  function() poke(pick(fixtures)) end,
  function() poke(pick(joints)) end,
  function()
    if #fixtures > 0 then pick(fixtures):setFilter(random(3), random(7), random(3) - 2) end
  end,
  function() destroy(pick(pick({ bodies, fixtures, joints }))) end,
  function() world:getRayCast(numbers(4)) end,
  function() world:setGravity(numbers(2)) end,
  function() world:throttle(random(4) == 1 and number() or 1) end,
}
function act() pick(actions)(pick(bodies)) end

keep(bodies, world:addBody(MOAIBox2DBody.STATIC))
MOAICoroutine.new():run(function()
  local finite = true
  for _ = 1, 600 do
    for _ = 1, 15 do act() end
    coroutine.yield()
    for _, body in ipairs(bodies) do
      local x, y = body:getPosition()
      if x and (x + y + body:getAngle()) * 0 ~= 0 then finite = false end
    end
  end
  finished = true
  for _, body in ipairs(everyBody) do body:destroy() end
  print("finite", finite, "contacts", begun > 100, "left open", open)
end)
