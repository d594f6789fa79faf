-- Writes small maps, atlases and images for the cases that load them.
local content = {}

local COLORS = { r = { 1, 0, 0, 1 }, g = { 0, 1, 0, 1 }, b = { 0, 0, 1, 1 }, ["."] = { 0, 0, 0, 0 } }

function content.write(path, text)
  local file = assert(io.open(path, "wb"))
  file:write(text)
  file:close()
  return path
end

-- An image with a square of `size` pixels for each letter of the rows.
function content.paint(path, size, ...)
  local image, rows = MOAIImage.new(), { ... }
  image:init(#rows[1] * size, #rows * size)
  for y, row in ipairs(rows) do
    for x = 1, #row do
      image:fillRect((x - 1) * size, (y - 1) * size, x * size, y * size, unpack(COLORS[row:sub(x, x)]))
    end
  end
  image:writePNG(path)
end

-- A map of 8 x 8 tiles, of which 1 is red, 2 green, 3 blue and 4 clear. `tiles` goes into the tileset.
function content.map(columns, rows, body, tiles, attributes)
  content.paint("sheet.png", 8, "rgb.")
  return assert(MOAITileMap.load(content.write("map.tmx", ([[
<map width="%d" height="%d" tilewidth="8" tileheight="8" %s>
<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="sheet.png"/>%s</tileset>
%s</map>]]):format(columns, rows, attributes or "", tiles or "", body))))
end

function content.layer(name, columns, rows, csv, attributes)
  return ('<layer name="%s" width="%d" height="%d" %s><data encoding="csv">%s</data></layer>')
    :format(name, columns, rows, attributes or "", csv)
end

-- With its keys in order.
function content.show(value)
  if type(value) == "number" then return ("%g"):format(math.floor(value * 1000 + 0.5) / 1000) end
  if type(value) ~= "table" then return tostring(value) end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = (#value > 0 and "" or key .. "=") .. content.show(item)
  end
  if #value == 0 then table.sort(parts) end
  return "{" .. table.concat(parts, " ") .. "}"
end

-- The colours of a frame's row of pixels, from `x` to its right edge in steps of `step`.
function content.scan(image, x, y, step)
  local letters = {}
  for at = x, image:getSize() - 1, step do letters[#letters + 1] = require("support.canvas").colorAt(image, at, y) end
  return table.concat(letters)
end

function content.wait(steps)
  for _ = 1, steps do coroutine.yield() end
end

return content
