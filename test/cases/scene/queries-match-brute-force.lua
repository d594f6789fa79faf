-- origin: decided
-- Through moves, removals and reinsertions of props of all sizes, the index finds what a scan does,
-- in base order, and sorts them stably.
local seed = 1
local function random(low, high)
  seed = seed * 16807 % 2147483647
  return low + seed % (high - low + 1)
end
local partition, present = MOAIPartition.new(), {}
local function place(prop)
  prop.x, prop.y, prop.size = random(-2000, 2000), random(-2000, 2000), 2 ^ random(-3, 8)
  prop:setFrame(-prop.size, -prop.size, prop.size, prop.size)
  prop:setLoc(prop.x, prop.y)
  prop:forceUpdate()
end
local function insert(prop)
  prop:setPriority(random(-300, 300))
  partition:insertProp(prop)
  place(prop)
  present[#present + 1] = prop
end
for _ = 1, 1500 do insert(MOAIProp2D.new()) end

local function same(got, want)
  for i = 1, math.max(#got, #want) do
    if got[i] ~= want[i] then return false end
  end
  return true
end
local mismatches, found = 0, 0
for _ = 1, 150 do
  for _ = 1, 30 do
    place(present[random(1, #present)])
    local prop = table.remove(present, random(1, #present))
    partition:removeProp(prop)
    insert(prop)
  end
  local x0, y0 = random(-2000, 2000), random(-2000, 2000)
  local x1, y1 = x0 + 2 ^ random(0, 11), y0 + 2 ^ random(0, 11)
  local want = {}
  for rank, p in ipairs(present) do
    p.rank = rank
    if p.x + p.size >= x0 and p.x - p.size <= x1 and p.y + p.size >= y0 and p.y - p.size <= y1 then
      want[#want + 1] = p
    end
  end
  found = found + #want
  local inBaseOrder = same({ partition:propListForRect(x0, y0, x1, y1) }, want)
  table.sort(want, function(a, b)
    if a:getPriority() ~= b:getPriority() then return a:getPriority() > b:getPriority() end
    return a.rank < b.rank
  end)
  local sorted = same({ partition:propListForRect(x0, y0, x1, y1, MOAILayer.SORT_PRIORITY_DESCENDING) }, want)
  if not (inBaseOrder and sorted) then mismatches = mismatches + 1 end
end
print("mismatches", mismatches, "found many", found > 1000)
