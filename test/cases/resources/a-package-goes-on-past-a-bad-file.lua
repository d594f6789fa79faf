-- frames: 6
-- stderr: no file matches
local write = require "support.write"
write("bad.png", "nonsense")
write("good.txt", "text")
write("wild.dlg", "")
MOAICoroutine.new():run(function()
  local package = MOAIResourcePackage.new({ "*.png", "*.wav", "*.txt" })
  MOAICoroutine.blockOnAction(package:load())
  print(package:getProgress(), MOAIResourceMgr.isLoaded("good.txt"))
  print(table.concat(package:getErrors(), "\n"))

  local unloading = MOAIResourcePackage.new({ "*.dlg", "*.txt" })
  MOAIResourceMgr.setLoader("*.dlg", function() return unloading:unload() or {} end)
  unloading:flush()
  print(unloading:getProgress())
end)
