-- An export's tags count the frames of their own sprite, whichever of those are on the sheet.
-- origin: decided
local content = require "support.content"
content.paint("sheet.png", 8, "r")

local function show(path, names, tags)
  local frames, entries = {}, {}
  for name in names:gmatch("[^,]+") do
    frames[#frames + 1] = ('"%s": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}'):format(name:gsub("!", ".aseprite"), nil)
  end
  for name, from, to in tags:gmatch("(%S+) (%d+)-(%d+)") do
    entries[#entries + 1] = ('{"name": "%s", "from": %d, "to": %d, "data": "one\ntwo"}'):format(name, from, to)
  end
  content.write(path, ('{"frames": {%s}, "meta": {"image": "sheet.png", "frameTags": [%s]}}')
    :format(table.concat(frames, ","), table.concat(entries, ",")))
  MOAILogMgr.openFile("log.txt")
  local deck, clips = assert(MOAIResourceMgr.get(path)), {}
  MOAILogMgr.closeFile()
  for i, name in ipairs(deck:getClipNames()) do
    local prop = MOAIProp.new()
    prop:setDeck(deck)
    local clip = prop:playClip(name)
    clips[i] = name .. "="
    for time = 0.05, clip:getLength(), 0.1 do
      clip:apply(time)
      clips[i] = clips[i] .. prop:getIndex()
    end
    assert(deck:getUserData(name) == "one\ntwo")
  end
  print(path, table.concat(clips, " "))
  for line in io.lines("log.txt") do print("", line:match("json:%d+: (.*)")) end
end

show("whole.json", "hero 0!,hero 1!,hero 2!", "idle 0-0 run 1-2")
show("empty-left-out.json", "hero 0!,hero 2!,hero 3!", "blink 0-1 run 2-3")
show("one-tag.json", "hero 0!,hero 1!,hero 2!", "idle 0-1 run 2-4")
show("hero-run.json", "hero 0!,hero 1!", "idle 0-1 run 2-3")
show("either-tag.json", "hero 0!,hero 1!", "idle 0-1 run 2-3")
show("split-tags.json", "hero #idle 0!,hero #run 0!,hero #run 1!", "idle 0-0 run 1-2")
show("split-layers.json", "hero (body) 0!,hero (body) 1!,hero (hat) 0!,hero (hat) 1!", "run 0-1")
show("two-sprites.json", "hero 0!,hero 1!,bat 0!,bat 1!", "walk 0-1 fly 0-1")
show("whose-tag.json", "hero 0!,hero 1!,bat 0!,bat 1!", "walk 0-1")
show("titled-tags.json", "hero 0!,hero 1!,bat 0!,bat 1!", "bat/fly 0-1")
show("repeated-names.json", "idle,run,run", "idle 0-0 run 1-2")
show("from-one.json", "hero1.png,hero2.png,hero3.png", "idle 0-0 run 1-2")
show("cut-short.json", "a,b", "idle 0-0 run 1-3")
