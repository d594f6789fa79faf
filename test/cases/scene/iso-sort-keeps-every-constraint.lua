-- origin: decided
-- Of scattered boxes, none is listed after one that it lies behind. They do not overlap, as the
-- constraints of overlapping boxes can form a cycle.
local partition, seed = MOAIPartition.new(), 7
local function random(limit)
  seed = seed * 16807 % 2147483647
  return seed % limit
end
local function endsBefore(a, b) return a[3] < b[1] or a[4] < b[2] end
local boxes = {}
while #boxes < 300 do
  local x, y = random(400), random(400)
  local box, apart = { x, y, x + 1 + random(40), y + 1 + random(40) }, true
  for _, other in ipairs(boxes) do apart = apart and (endsBefore(box, other) or endsBefore(other, box)) end
  if apart then
    boxes[#boxes + 1] = box
    local prop = MOAIProp.new()
    prop.box = box
    prop:setBounds(x, y, 0, box[3], box[4], 0)
    partition:insertProp(prop)
    prop:forceUpdate()
  end
end
local list, broken = { partition:propList(MOAILayer.SORT_ISO) }, 0
for i = 1, #list do
  for j = i + 1, #list do
    if endsBefore(list[j].box, list[i].box) and not endsBefore(list[i].box, list[j].box) then broken = broken + 1 end
  end
end
print(#list, broken)
