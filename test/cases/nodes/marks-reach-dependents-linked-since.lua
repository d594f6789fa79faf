-- origin: decided
-- frames: 2
-- Marking a node that is already marked still reaches what was linked to it in between.
local root, group, leaf = MOAIProp2D.new(), MOAIProp2D.new(), MOAIProp2D.new()
leaf:setParent(group)
root:setLoc(1, 1)
group:setParent(root)
root:setLoc(200, 50)
MOAICoroutine.new():run(function()
  coroutine.yield()
  print(leaf:getWorldLoc())
end)
