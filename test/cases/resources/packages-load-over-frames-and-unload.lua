-- frames: 20
MOAIFileSystem.affirmPath("art/deep")
for number = 1, 20 do MOAIFileSystem.copy("assets/quad.png", ("art/%02d.png"):format(number)) end
for _, name in ipairs({ "art/deep/Été.PNG", "art/.hidden.png" }) do MOAIFileSystem.copy("assets/quad.png", name) end
for _, pattern in ipairs({ "art/*.png", "art\\**\\*.png", "art/1?.png", "*/deep/?t?.png", "assets/pack.zip/**" }) do
  print(pattern, #MOAIResourcePackage.new({ pattern }):getFiles())
end

MOAICoroutine.new():run(function()
  local package, bar = MOAIResourcePackage.new({ "assets/tone.ogg", "art/*.png", "art/01.png" }), MOAITransform.new()
  bar:setAttrLink(MOAITransform.ATTR_X_SCL, package, MOAIResourcePackage.ATTR_PROGRESS)
  local shown = {}
  package:load()
  while package:isActive() do
    coroutine.yield()
    if bar:getScl() ~= shown[#shown] then shown[#shown + 1] = bar:getScl() end
  end
  print(#shown > 2, package:getProgress(), #package:getErrors(), package:getFiles()[21])

  MOAIResourceMgr.setBudget(0)
  collectgarbage()
  local held = MOAIResourceMgr.get("art/01.png")
  print(MOAIResourceMgr.isLoaded("art/02.png"), MOAIResourceMgr.isLoaded("assets/tone.ogg"))
  package:unload()
  for _ = 1, 2 do coroutine.yield() end
  print(MOAIResourceMgr.isLoaded("art/02.png"), MOAIResourceMgr.get("art/01.png") == held, package:getProgress())

  package:load()
  coroutine.yield()
  package:flush()
  print(package:getProgress(), MOAIResourceMgr.isLoaded("art/20.png"))
  MOAICoroutine.blockOnAction(package)
  print("done")
end)
