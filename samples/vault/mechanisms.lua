-- The functions behind the nodes in vault.script_flow_nodes. Each gets its inputs by name.
local mechanisms = {}

local LEVER_LEFT, LEVER_RIGHT = 130, 50 -- degrees

---@param inputs { lever: MOAIProp2D, seconds: number }
---@return boolean thrown # false holds back the node's signal
function mechanisms.throwLever(inputs)
  local lever = inputs.lever
  if lever.swing and lever.swing:isBusy() then return false end
  lever.swing = lever:seekRot(lever:getRot() > 90 and LEVER_RIGHT or LEVER_LEFT, inputs.seconds)
  return true
end

---@param inputs { door: MOAIProp2D, seconds: number }
function mechanisms.toggleDoor(inputs)
  local door = inputs.door
  if door.slide then door.slide:stop() end
  door.open = not door.open
  door.slide = door:seekScl(1, door.open and 0.1 or 1, inputs.seconds)
end

---@param inputs { lamp: MOAIProp2D }
function mechanisms.toggleLamp(inputs)
  local size = inputs.lamp:getScl() > 0 and 0 or 1
  inputs.lamp:setScl(size, size)
end

---@param inputs { value: number, from_a: number, from_b: number, to_a: number, to_b: number }
---@return { result: number }
function mechanisms.remap(inputs)
  local fraction = (inputs.value - inputs.from_a) / (inputs.from_b - inputs.from_a)
  return { result = inputs.to_a + fraction * (inputs.to_b - inputs.to_a) }
end

---@param inputs { prize: MOAIProp2D }
function mechanisms.collect(inputs)
  local prize = inputs.prize
  prize:seekColor(0, 0, 0, 0, 0.6)
  prize:seekScl(3, 3, 0.6):setListener(MOAIAction.EVENT_STOP, function() prize:destroy() end)
end

return mechanisms
