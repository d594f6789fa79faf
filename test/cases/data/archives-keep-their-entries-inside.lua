-- origin: decided
-- stderr: left out 3 of its entries
-- Hostile, damaged and nested archives fail one entry or one mount at a time.
local fs = MOAIFileSystem

local function pack(format, ...)
  local stream = MOAIMemStream.new()
  stream:open()
  stream:writeFormat(format, ...)
  return stream:getString()
end

-- Each entry is { name, content }, and may lie about its `size` or `crc`, or be `stored`.
local function zip(path, entries)
  local body, directory = "", ""
  for _, entry in ipairs(entries) do
    local name, content = entry[1], entry[2]
    local hash = MOAIHashWriter.new()
    hash:openCRC32()
    hash:write(content)
    local data = entry.stored and content or MOAIDataBuffer.deflate(content)
    local fields = pack("16 16 16 32 32 32 32 16 16", 20, 0x800, entry.stored and 0 or 8, 0,
      entry.crc or hash:getChecksum(), #data, entry.size or #content, #name, 0)
    directory = directory .. "PK\1\2\20\0" .. fields .. pack("16 16 16 32 32", 0, 0, 0, 0, #body) .. name
    body = body .. "PK\3\4" .. fields .. name .. data
  end
  local buffer = MOAIDataBuffer.new()
  buffer:setString(body .. directory .. "PK\5\6" .. pack("32 16 16 32 32 16",
    0, #entries, #entries, #directory, #body, 0))
  buffer:save(path)
  return buffer:getString()
end

local function read(path)
  local buffer = MOAIDataBuffer.new()
  return buffer:load(path) and buffer:getString()
end

local whole = zip("odd.zip", {
  { "../escape.txt", "x" }, { "a\\..\\..\\escape.txt", "x" }, { string.rep("d/", 65) .. "deep.txt", "x" },
  { "/rooted.txt", "rooted" }, { "Win\\Über.txt", "windows" }, { "win/other.txt", "other" },
  { "empty/", "", stored = true }, { "none.txt", "", stored = true }, { "numbers.txt", "12.5 rest" },
})
print("mount", fs.mountVirtualDirectory("a/b/odd", "odd.zip"), fs.checkPathExists("a/b"), fs.listDirectories("a")[1])
print("files", table.concat(fs.listFiles("a/b/odd"), ","), table.concat(fs.listDirectories("a/b/odd"), ","))
print("read", read("a/b/odd/rooted.txt"), read("A/B/ODD/win/über.TXT"), read("a/b/odd/Win/other.txt"),
  #read("a/b/odd/none.txt"))
print("number", io.open("a/b/odd/numbers.txt"):read("*n", "*a"))
print("unpack", fs.copy("a/b/odd", "out/in"), fs.checkFileExists("out/escape.txt"), fs.checkPathExists("out/in/empty"))
print("write", io.open("a/b/odd/numbers.txt", "r+"))
print("remove", os.remove("a/b/odd/numbers.txt"))

zip("lies.zip", {
  { "crc.txt", "text", crc = 1 }, { "stored.txt", "text", crc = 1, stored = true },
  { "short.txt", "text", size = 99 }, { "long.txt", string.rep("x", 9999), size = 5 },
  { "huge.txt", "text", size = 2 ^ 31 }, { "good.txt", "text" },
})
fs.mountVirtualDirectory("lies", "lies.zip")
for _, name in ipairs(fs.listFiles("lies")) do
  print(name, read("lies/" .. name))
end

for _, size in ipairs({ 0, 10, #whole - 30 }) do
  local file = assert(io.open("cut.zip", "wb"))
  file:write(whole:sub(1, size))
  file:close()
  print("truncated", fs.mountVirtualDirectory("lies", "cut.zip"), "old mount stays", read("lies/good.txt"))
end

local nested = whole
for _ = 1, 5 do
  nested = zip("nest.zip", { { "nest.zip", nested } })
end
local path = "nest.zip"
for depth = 1, 5 do
  print("depth " .. depth, fs.mountVirtualDirectory(path, path))
  path = path .. "/nest.zip"
end
