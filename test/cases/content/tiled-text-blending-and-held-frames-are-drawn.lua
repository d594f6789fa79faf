-- Text objects are aligned in their boxes, layers blend, a frame of 0 ms holds, and oblique rows are shifted.
-- frames: 90
-- origin: decided
local canvas, content = require "support.canvas", require "support.content"
local layer, camera = canvas.open(), MOAICamera2D.new()
layer:setCamera(camera)
camera:setLoc(32, 32)

local function show(...)
  layer:clear()
  content.map(8, 8, ...):insertProps(layer)
  return canvas.nextFrame()
end

local function row(csv, attributes) return content.layer("row", 8, 8, csv .. (",0"):rep(56), attributes) end

-- The thirds of the frame, across and down, that have the middle of the red ink; and its height in lines.
local function findInk(image)
  local left, top, right, bottom = 64, 64, 0, 0
  for y = 0, 63 do
    for x = 0, 63 do
      if canvas.colorAt(image, x, y) == "r" then
        left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x), math.max(bottom, y)
      end
    end
  end
  return math.ceil((left + right) * 3 / 128), math.ceil((top + bottom) * 3 / 128), math.ceil((bottom - top) / 19)
end

MOAICoroutine.new():run(function()
  local TEXT = '<objectgroup><object width="64" height="64"><text color="#ff0000" %s>%s</text></object></objectgroup>'
  print(findInk(show(TEXT:format("", "H"))))
  print(findInk(show(TEXT:format('halign="center" valign="center"', "H"))))
  print(findInk(show(TEXT:format('halign="right" valign="bottom"', "H"))))
  print(findInk(show(TEXT:format('wrap="1"', "HHHH HHHH"))))

  for _, mode in ipairs({ "normal", "add", "multiply", "screen", "exclusion" }) do
    local image = show(row("1,1,1,0,0,0,0,0", 'tintcolor="#808080"')
      .. row("1,2,4,0,0,0,0,0", ('mode="%s"'):format(mode)))
    local halves = {}
    for x = 4, 20, 8 do
      local r, g = image:getRGBA(x, 4)
      halves[#halves + 1] = ("%d%d"):format(math.floor(r * 2 + 0.5), math.floor(g * 2 + 0.5))
    end
    print(table.concat(halves, " "), mode)
  end

  local image = show(content.layer("a", 8, 8, "1" .. (",0"):rep(7) .. ",2" .. (",0"):rep(55)), nil,
    'orientation="oblique" skewx="4"')
  print(content.scan(image, 2, 4, 4), content.scan(image, 2, 12, 4))

  image = show(row("1,0,0,0,0,0,0,0"), [[<tile id="0"><animation><frame tileid="0" duration="200"/>
    <frame tileid="1" duration="0"/><frame tileid="2" duration="200"/></animation></tile>]])
  local seen = canvas.colorAt(image, 4, 4)
  for _ = 1, 3 do
    content.wait(12)
    seen = seen .. canvas.colorAt(canvas.nextFrame(), 4, 4)
  end
  print(seen)
end)
