-- origin: decided
-- frames: 5
MOAISim.openWindow("trees", 64, 64)
local layer = MOAIRenderMgr.addLayer()

local function newMonster()
  local body, arm, sword = layer:addRect(0, 0, 4, 4, "#fff"), MOAITransform2D.new(), layer:addRect(0, 0, 1, 1, "#fff")
  local watcher = layer:addRect(0, 0, 1, 1, "#fff")
  arm:setParent(body)
  sword:setParent(arm)
  watcher:setAttrLink(MOAITransform.ATTR_X_LOC, body) -- It depends on the body, but is no child.
  body.rage = 0
  local walk = body:moveLoc(9, 0, 1)
  return body, {
    walk, walk:setNext(body:moveLoc(0, 9, 1)), arm:moveRot(90, 1), sword:seekColor(1, 0, 0, 1, 1),
    MOAIEaseDriver.tween(body, { rage = 1 }, 1), watcher:moveRot(90, 1),
  }
end

MOAICoroutine.spawn(function()
  for _, method in ipairs { "destroy", "destroyTree" } do
    layer:clear()
    local body, eases = newMonster()
    coroutine.yield()
    body[method](body)
    coroutine.yield()
    for index, ease in ipairs(eases) do eases[index] = ease:isActive() end
    print(method, #layer:findInRect(-50, -50, 50, 50), unpack(eases))
  end
end)
