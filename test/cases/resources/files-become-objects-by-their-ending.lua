local write = require "support.write"
for _, name in ipairs({ "quad.png", "photo.jpg", "tone.ogg", "tone.wav", "blocks.fnt", "french.mo", "swirl.pex" }) do
  print(name, assert(MOAIResourceMgr.get("assets/" .. name)):getClassName())
end
print(MOAIResourceMgr.get("font.ttf"):getClassName())
write("data.json", '\239\187\191{ "lives": 3 }')
write("sheet.json", [[{ "frames": [{ "filename": "a", "frame": { "x": 0, "y": 0, "w": 2, "h": 2 } }],
  "meta": { "image": "assets/tiles.png" } }]])
write("notes.txt", "plain")
print(MOAIResourceMgr.get("data.json").lives, MOAIResourceMgr.get("notes.txt"))
print(MOAIResourceMgr.get("sheet.json"):getClassName(), MOAIResourceMgr.isLoaded("assets/tiles.png"))
write("phaser.json", [[{ "textures": [{ "image": "assets/tiles.png",
  "frames": [{ "filename": "a", "frame": { "x": 0, "y": 0, "w": 2, "h": 2 } }] }] }]])
write("list.json", '{ "textures": ["assets/tiles.png"] }')
print(MOAIResourceMgr.get("phaser.json"):getIndex("a"), MOAIResourceMgr.get("list.json").textures[1])

for _, ending in ipairs({ "png", "ogg", "ttf", "fnt", "po", "pex", "json", "tmx" }) do
  write("bad." .. ending, "nonsense")
  local resource, message = MOAIResourceMgr.get("bad." .. ending)
  print(ending, resource, message:find("bad." .. ending, 1, true) ~= nil)
end
print(MOAIResourceMgr.get("missing.png"))
MOAIResourceMgr.setLoader("notes.*", function() return nil, "line 1 is dull" end)
MOAIResourceMgr.setLoader("*.loop", function(_, path) return MOAIResourceMgr.get(path) end)
MOAIResourceMgr.forget("notes.txt")
write("a.loop", "")
print(MOAIResourceMgr.get("notes.txt"))
print(MOAIResourceMgr.get("a.loop"))
