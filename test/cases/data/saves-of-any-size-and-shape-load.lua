-- origin: decided
-- Saves that are long, deep or full of odd values come back whole, and state their format.
local function copy(value)
  return assert(loadstring(MOAISerializer.serializeToString(value)))()
end
print("version", MOAISerializer.serializeToString({}):match("^.-\n.-\n(.-)\n"))

local long = {}
for index = 1, 270000 do
  long[index] = index + 0.5
end
long = copy(long)
print("more constants than a function holds", #long, long[270000])

local chain, depth = {}, 0
for _ = 1, 20000 do
  chain = { next = chain }
end
chain = copy(chain)
while chain.next do
  chain, depth = chain.next, depth + 1
end
print("depth", depth)

local zero, key = 0, {}
local odd = copy({ 0, -zero, 0 / 0, -math.huge, 5e-324, "\255\0001", "é",
  MOAIJsonParser.JSON_NULL, MOAIMath, [key] = key, [print] = 1 })
print("numbers", 1 / odd[1] > 0, 1 / odd[2] < 0, odd[3] ~= odd[3], odd[4] == -math.huge, odd[5] == 5e-324)
print("strings", odd[6] == "\255\0001", odd[7])
print("null and singleton", odd[8] == MOAIJsonParser.JSON_NULL, odd[9] == MOAIMath)
print("table as key", type(next(odd, 9)), next(odd, 9) == select(2, next(odd, 9)))

local buffer = MOAIDataBuffer.new()
buffer.owner = { buffer = buffer }
buffer = copy(buffer)
print("object in a cycle", buffer:getSize(), buffer.owner.buffer == buffer)

local writer = MOAISerializer.new()
for index = 1, 300 do
  writer:serialize({ index })
end
print("results", select("#", loadstring(writer:exportToString())()))
