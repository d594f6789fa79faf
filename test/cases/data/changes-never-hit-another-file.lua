-- origin: decided
-- Letter case is forgiven in folders, but a write or a deletion takes its file's name exactly.
local fs = MOAIFileSystem
local buffer = MOAIDataBuffer.new()
buffer:setString("first")
buffer:save("saves/slot.dat")
buffer:setString("second")
buffer:save("SAVES/Slot.dat")
print("names", table.concat(fs.listFiles("saves"), ","), table.concat(fs.listDirectories(), ","))
print("exact match first", io.open("saves/slot.dat"):read("*a"), io.open("saves/Slot.dat"):read("*a"))
print("delete", fs.deleteFile("saves/SLOT.DAT"), #fs.listFiles("saves"))
print("wrong kind", fs.deleteFile("saves"), fs.deleteDirectory("saves/slot.dat"), fs.rename("saves", "moved"))
print("empty path", fs.deleteDirectory("", true), fs.copy("", "all"), fs.checkFileExists("main.lua"))
print("into itself", fs.copy("saves", "saves/backup"), #fs.listFiles("saves/backup"),
  #fs.listDirectories("saves/backup"))
print("onto itself", fs.copy("saves/slot.dat", "saves/slot.dat"), io.open("saves/slot.dat"):read("*a"))
print("over a folder", buffer:save("saves"), "under a file", buffer:save("saves/slot.dat/x"))
