-- A catalogue needs no hash table, may be big-endian, and is rejected if any part is missing.
-- origin: decided
local function catalogue(bigEndian, key, value)
  local bytes = ""
  for _, word in ipairs({ 0x950412de, 0, 1, 28, 36, 0, 0, #key, 44, #value, 45 + #key }) do
    local packed = ""
    for shift = 0, 24, 8 do packed = packed .. string.char(math.floor(word / 2 ^ shift) % 256) end
    bytes = bytes .. (bigEndian and packed:reverse() or packed)
  end
  return bytes .. key .. "\0" .. value
end
local bundle = MOAITextBundle.new()
local function load(bytes)
  local buffer = MOAIDataBuffer.new()
  buffer:setString(bytes)
  return bundle:load(buffer)
end
print("little", load(catalogue(false, "cat", "chat")), bundle:lookup("cat"))
print("big", load(catalogue(true, "cat", "Katze")), bundle:lookup("cat"))
print("plural entry", load(catalogue(false, "cat\0cats", "gato\0gatos")), bundle:lookup("cat"))
local whole, accepted = catalogue(false, "cat", "chat"), 0
for size = 0, #whole - 1 do
  if load(whole:sub(1, size)) then accepted = accepted + 1 end
end
print("truncated", accepted, bundle:lookup("cat"))
