-- origin: decided
-- frames: 30
-- exit: 1
-- stderr: cannot be made
local started = {}
local function successor(name, onCreate)
  return MOAIScriptAction.new { onCreate = onCreate, onStart = function() started[#started + 1] = name end }
end
local function chain(class, ...)
  local prop, head = MOAIProp.new(), MOAIScriptAction.new(class)
  local tail = head
  for _, action in ipairs { ... } do tail = tail:setNext(action) end
  prop:addScript(head)
  return prop, head
end
local function succeed(self) self:succeed() end
local function destroyOwner(self) self.owner:destroy() end
local function pause() return MOAIProp.new():moveLoc(1, 0, 0, 0.1) end

chain({ onUpdate = succeed }, pause(), successor("left alone"))
chain({ onUpdate = succeed, onSuccess = destroyOwner }, successor("destroyed in onSuccess"))
chain({ onUpdate = succeed, onSuccess = destroyOwner }, pause(), successor("the same, after an ease"))
chain({ onStart = succeed }, successor("destroyed before an update")):destroy()
chain({
  onUpdate = function(self)
    self:succeed()
    self.owner:destroy()
  end,
}, successor("destroyed in the same update"))
chain({ onUpdate = succeed }, successor("failed in onCreate", function() error("it cannot be made") end))

local waiting = successor("removed while it waits")
local prop, head = chain({}, pause(), waiting)
head:succeed()
prop:removeScript(waiting)

local heir = successor("removes the one before", function(self)
  self.owner:removeScript(self.owner:getScripts()[1])
end)
select(2, chain({}, heir)):succeed()

local reused, first = chain({}, successor("added again"))
reused:destroy()
reused:addScript(first):succeed()

MOAICoroutine.spawn(function()
  MOAICoroutine.wait(0.3)
  print(table.concat(started, ", "))
end)
