-- origin: decided
-- Scaling has no half-pixel offset, keeps channels apart, and keeps its mapping when clipped.
local function row(label, image, format)
  local cells = {}
  for x = 0, image:getSize() - 1 do
    local color = image:getColor32(x, 0)
    cells[#cells + 1] = format and string.format(format, color) or color % 256
  end
  print(label, table.concat(cells, " "))
end
local source = MOAIImage.new()
source:init(2, 1)
source:setColor32(0, 0, 0xff0000c8)
source:setColor32(1, 0, 0xff006400)
row("linear", source:resize(4, 1), "%08x")
row("by thirds", source:resize(6, 1))
row("nearest", source:resize(6, 1, MOAIImage.FILTER_NEAREST))
local target = MOAIImage.new()
target:init(3, 1)
target:copyRect(source, 0, 0, 2, 1, -1, 0, 5, 1)
row("target clipped", target)
target:fillRect(0, 0, 3, 1, 1, 1, 1, 1)
target:copyRect(source, -1, 0, 2, 1, 0, 0)
row("source clipped", target)
target:copyRect(target, 3, 0, 0, 1, 0, 0)
row("mirrored in place", target)
target:copyBits(target, 0, 0, 1, 0, 3, 1)
row("shifted in place", target)
