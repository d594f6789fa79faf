-- origin: decided
local write = require "support.write"
local function read(path) return assert(io.open(path)):read("*a") end
MOAIFileSystem.affirmPath("saves/backup")
write("saves/slot", "new")
write("saves/backup/slot", "old")
print(MOAIFileSystem.copy("saves", "saves/backup"), read("saves/backup/slot"), read("saves/backup/backup/slot"))

MOAIFileSystem.setWorkingDirectory("saves")
print(MOAIFileSystem.deleteDirectory("\0x", true), read("slot"))

MOAIFileSystem.affirmPath("a")
MOAIFileSystem.affirmPath("b")
write("b/file", "linked")
assert(os.execute("ln -s ../b a/x && ln -s ../b a/y && ln -s ../a b/x && ln -s ../a b/y") == 0)
print(MOAIFileSystem.copy("a", "copy"), read("copy/y/file"), MOAIFileSystem.checkPathExists("copy/y/x"))
