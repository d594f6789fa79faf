-- A damaged atlas gives its name, the line and the cause. What is not supported is named.
-- origin: decided
local content = require "support.content"
content.paint("a.png", 8, "rg")
local function load(name, text)
  MOAILogMgr.openFile("log.txt")
  local deck, problem = MOAISpriteDeck.load(content.write(name, text))
  MOAILogMgr.closeFile()
  if problem then print(problem) end
  for line in io.lines("log.txt") do print("warning", line:match("a%.%a+:%d.*")) end
  return deck
end

load("a.atlas", "a.png\nhero\nbounds:0,0,8\n")
load("a.atlas", "a.png\nhero\nbounds:0,0,8,x\n")
load("a.atlas", "a.png\nhero\nbounds:9,0,8,8\n")
load("a.atlas", "a.png\nhero\nindex:1\n")
load("a.atlas", "a.png\nfilter:Soft,Soft\n")
load("a.atlas", "\nb.png\nhero\nbounds:0,0,8,8\n")
load("a.atlas", "")
load("a.atlas", ("a.png\n\n"):rep(257))
local panel = load("a.atlas", "a.png\npanel\nbounds:0,0,16,8\nsplit:1,2,3,4\npad:2,2,1,1\nglow:2\n")
print(panel:getSliceCenter("panel"))
print(panel:getSlice("panel/pad"))

load("a.xml", "<TextureAtlas>\n<SubTexture")
load("a.xml", "<font/>")
load("a.xml", '<TextureAtlas>\n<sprite n="hero"/></TextureAtlas>')
load("a.xml", '<TextureAtlas>\n<SubTexture name="hero" x="0" y="0" width="8"/></TextureAtlas>')
load("a.xml", '<TextureAtlas>\n<SubTexture name="hero" x="0" y="0" width="8" height="8" flipX="true"/></TextureAtlas>')

local JSON = '{"frames": {"hero": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}%s}},\n"meta": {"image": "a.png"%s}}'
load("a.json", JSON:format(', "verticesUV": [[0, 0]], "triangles": [[0, 0, 1]]', ""))
load("a.json", JSON:format("", ', "scale": 0'))
load("a.json", JSON:format("", ', "related_multi_packs": ["b.json"]'))
print(select(2, MOAISpriteDeck.load("a.json", "shadow")))
