-- Kinds of input for test/tools/input_growth. Each makes one of about `count` items, and returns what loads it.
local inputs = {}
local parseXml = MOAIXmlParser.parseString

local function joined(count, format, separator)
  local items = {}
  for index = 1, count do items[index] = format:gsub("#", index) end
  return table.concat(items, separator)
end

local function file(name, ...)
  local output = assert(io.open(name, "wb"))
  output:write(...)
  output:close()
  return name
end

local function records(count)
  local list = {}
  for index = 1, count do list[index] = { name = "n" .. index, at = { index, 0.5 } } end
  return list
end

local function loads(load, input) return function() assert(load(input)) end end
local function loadsBundle(path) return function() assert(MOAITextBundle.new():load(path)) end end

local function showsText(text, shaping)
  local box = MOAITextBox.new()
  box:setShaping(shaping or false)
  box:setFont(MOAIFont.getDefault())
  box:setTextSize(12)
  box:setRect(0, 0, 400, 1e7)
  return function()
    box:setString(text)
    assert(box:measure() > 0)
  end
end

local function loadsMap(side, layers)
  local sheet = MOAIImage.new()
  sheet:init(16, 16)
  sheet:writePNG("sheet.png")
  local start = [[<map orientation="orthogonal" width="%d" height="%d" tilewidth="8" tileheight="8">
    <tileset firstgid="1" name="t" tilewidth="8" tileheight="8"><image source="sheet.png"/></tileset>]]
  local path = file("map.tmx", start:format(side, side), layers, "</map>")
  return function() assert(#assert(MOAITileMap.load(path)):getShapes("a") > 0) end
end

function inputs.json(count) return loads(MOAIJsonParser.decode, MOAIJsonParser.encode(records(count))) end
function inputs.json_keys(count) return loads(MOAIJsonParser.decode, "{" .. joined(count, '"k#":#', ",") .. "}") end
function inputs.xml(count) return loads(parseXml, "<a>" .. joined(count, '<b c="#">d</b>') .. "</a>") end
function inputs.xml_attributes(count) return loads(parseXml, "<a " .. joined(count, 'k#="#"', " ") .. "/>") end
function inputs.po(count) return loadsBundle(file("a.po", joined(count, 'msgid "k#"\nmsgstr "v#"\n', "\n"))) end
function inputs.text(count) return showsText(joined(count, "w#", " ")) end
function inputs.text_one_word(count) return showsText(("word"):rep(count)) end
function inputs.text_tags(count) return showsText(("<c:f00>a "):rep(count)) end
function inputs.text_directions(count) return showsText(("ab שלום "):rep(count), true) end
function inputs.text_brackets(count) return showsText("ש" .. ("(a)"):rep(count), true) end
function inputs.text_marks(count) return showsText("a" .. ("\204\129"):rep(count), true) end

function inputs.xml_strings(count)
  return loadsBundle(file("a.xml", "<resources>", joined(count, '<string name="k#">v</string>', "\n"), "</resources>"))
end

function inputs.serializer(count)
  local list = records(count)
  return function() assert(#loadstring(MOAISerializer.serializeToString(list))() == count) end
end

function inputs.save(count)
  local list = records(count)
  return function() assert(MOAISaveData.write("slot", list) and #MOAISaveData.read("slot") == count) end
end

function inputs.map_tiles(count)
  local side = 2 * math.floor(math.sqrt(count))
  local layer = '<layer name="a" width="%d" height="%d"><data encoding="csv">%s</data></layer>'
  return loadsMap(side, layer:format(side, side, ("1,1,0,1,"):rep(side * side / 4):sub(1, -2)))
end

function inputs.map_objects(count)
  local objects = joined(count, '<object id="#" x="#" y="0" width="1" height="1"/>', "\n")
  return loadsMap(1, '<objectgroup name="a">' .. objects .. "</objectgroup>")
end

function inputs.atlas(count)
  loadsMap(1, "")
  local frames = joined(count / 2, '"f#":{"frame":{"x":0,"y":0,"w":8,"h":8}}', ",\n")
  return loads(MOAISpriteDeck.load, file("a.json", '{"frames":{', frames, '},"meta":{"image":"sheet.png"}}'))
end

function inputs.image(count)
  local image = MOAIImage.new()
  image:init(100, count)
  return function()
    image:writePNG("a.png")
    MOAIImage.new():load("a.png")
  end
end

function inputs.chain(count)
  local points = {}
  for index = 1, count do points[2 * index - 1], points[2 * index] = index, index % 2 end
  return function()
    local world = MOAIBox2DWorld.new()
    local body = world:addBody(MOAIBox2DBody.STATIC)
    body:addChain(points)
    body:destroy()
    return world
  end
end

return inputs
