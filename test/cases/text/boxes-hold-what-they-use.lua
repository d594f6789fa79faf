-- A box keeps its styles, fonts and curves alive, lets go of replaced ones, and is collected with them.
-- frames: 10
-- origin: decided
local alive = setmetatable({}, { __mode = "k" })
local function new(class, name)
  local object = class.new()
  alive[object] = name
  return object
end
local function report(label)
  collectgarbage()
  collectgarbage()
  local names = {}
  for _, name in pairs(alive) do names[#names + 1] = name end
  table.sort(names)
  print(label, table.concat(names, " "))
end
local box
local function build()
  box = new(MOAITextBox, "box")
  local style, font = new(MOAITextStyle, "style"), new(MOAIFont, "font")
  font:loadFromBMFont("assets/blocks.fnt")
  font.owner = box
  style:setFont(font)
  box:setStyle(style)
  box:setStyle("same", style)
  box:setStyle("other", new(MOAITextStyle, "other"))
  box:reserveCurves(1)
  box:setCurve(1, new(MOAIAnimCurve, "curve"))
  box:setRect(0, 0, 100, 100)
  box:setString("A<other>B")
  box:forceUpdate()
end
build()
report("held")
box:setStyle("same", nil)
box:setStyle("other", nil)
box:setCurve()
report("replaced")
print("bounds", box:getStringBounds(1, 100))
box = nil
report("dropped")
