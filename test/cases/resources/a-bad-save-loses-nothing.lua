local write = require "support.write"
local folder = MOAIEnvironment.documentDirectory .. "/saves/"
assert(MOAISaveData.write("slot", "old"))
local cycle, wide, deep = { bag = {} }, {}, {}
cycle.bag[3] = cycle
for _ = 1, 40 do wide = { wide, wide } end
for _ = 1, 300 do deep = { deep } end
local tall = {}
for _ = 1, 150 do tall = { tall } end
local taller = tall -- Too deep only by the second way to it.
for _ = 1, 50 do taller = { taller } end
local refused = { { hero = { print } }, { MOAIProp.new() }, { [{}] = 1 }, cycle, wide, deep, { tall, taller } }
for _, data in ipairs(refused) do
  print(MOAISaveData.write("slot", data))
end
local zeros = ("\0"):rep(2 ^ 20) -- Each is six bytes in the file.
for _ = 1, 6 do zeros = { zeros, zeros } end
print(MOAISaveData.write("slot", zeros))
for _, slot in ipairs({ "", "..", "../out", "a\\b", "/tmp/out", "a\0b", ("x"):rep(200) }) do
  assert(not MOAISaveData.write(slot, 1) and select(2, MOAISaveData.read(slot)) and not MOAISaveData.delete(slot))
end
print(MOAISaveData.read("slot"))

for number, text in ipairs({ "return os.exit()", '{"version":2,"data":1}', '{"version":1,"data":{"$pairs":[[null,1]]}}',
  '{"version":1,"data":{"$bytes":"f"}}', '{"version":1,"data":' .. ("["):rep(1e5) .. ("]"):rep(1e5) .. "}" }) do
  write(folder .. "slot.save", text)
  local data, message = MOAISaveData.read("slot")
  print(data, message:sub(1, 90))
  assert(MOAISaveData.write("slot", "new"))
  assert(io.open(folder .. "slot.save.unreadable-" .. number):read("*a") == text)
end
