-- origin: decided
-- stderr: streams may be stacked only 16 deep
-- Readers seek and know their length; stacks of filters are bounded; streams outlast their bytes.
local store, writer, reader = MOAIMemStream.new(), MOAIStreamWriter.new(), MOAIStreamReader.new()
store:open()
store:write("head")
writer:openDeflate(store)
for number = 1, 50000 do
  writer:writeU32(number)
end
writer:close()
store:write("tail")
store:seek(4)
reader:openDeflate(store)
print("length", reader:getLength(), store:getCursor())
reader:seek(-4, MOAIStreamReader.SEEK_END)
print("last", (reader:readU32()), "what follows", store:read())
reader:seek(8)
reader:seek(200001)
print("third", (reader:readU32()), "rest", #reader:read())

local first, second = MOAIStreamWriter.new(), MOAIStreamWriter.new()
first:openBase64(store)
second:openBase64(first)
first:openBase64(second)
print("loop", first:write("abcdefghi"), select("#", first:openBase64(first)))
local top, depth = store, 0
repeat
  local filter = MOAIHashWriter.new()
  local opened = filter:openCRC32(top)
  top, depth = filter, depth + (opened and 1 or 0)
until not opened
print("depth", depth)

local buffer, view = MOAIDataBuffer.new(), MOAIDataBufferStream.new()
buffer:setString("abcdef")
view:open(buffer)
view:seek(5)
buffer:setString("ab")
print("shrunk", view:getCursor(), view:write("x"), view:read(1))
print("bad format", select("#", store:writeFormat("u8,q", 1, 2)), "too many", select("#", store:read8(2 ^ 20)))

local file = MOAIFileStream.new()
file:open("mixed.bin", MOAIFileStream.READ_WRITE_NEW)
file:write("abcdef")
file:seek(1)
print("mixed", (file:read(1)), file:write("X"), (file:read(1)), file:getLength())
file:open("mixed.bin", MOAIFileStream.APPEND)
print("append", (file:read(3)), file:write("!"), file:getCursor())
file:open("mixed.bin", MOAIFileStream.WRITE)
print("write only", file:read(1))
