-- The profiler's panel: a bar for each recent frame, over a table of mean times and counts.

---@alias Amounts table<string, number>

---@class Figures
---@field phases Amounts # seconds a frame
---@field spans Amounts
---@field classes Amounts # objects
---@field drawCalls integer
---@field luaBytes number
---@field textureBytes number

local WIDTH, MARGIN, GRAPH_HEIGHT, BAR_WIDTH = 240, 8, 48, 2
local GRAPH_SECONDS, TARGET_SECONDS, MOST_ROWS = 1 / 30, 1 / 60, 4
local PHASES = { "loading", "input", "events", "actions", "nodes", "collector", "render", "host" }
local COLORS = {
  { 180, 142, 240 }, { 240, 142, 192 }, { 240, 160, 96 }, { 240, 216, 96 },
  { 126, 214, 126 }, { 240, 112, 112 }, { 104, 184, 248 }, { 120, 128, 140 },
}
local CLASS_COLOR = { 176, 184, 196 }

local viewport, layer, buffer = MOAIViewport.new(), MOAILayer2D.new(), MOAIFrameBuffer.new()
viewport:setOffset(-1, 1)
layer:setViewport(viewport)
layer:showDebugLines(false)
buffer:setClearColor()
buffer:setRenderTable({ layer })

---@type Amounts[]
local frames = {}
local textHeight = 0

local function drawPanel()
  local floor, pixelsPerSecond = MARGIN + GRAPH_HEIGHT, GRAPH_HEIGHT / GRAPH_SECONDS
  MOAIGfxDevice.setPenColor(0.03, 0.04, 0.06, 0.88)
  MOAIDraw.fillRect(0, 0, WIDTH + 2 * MARGIN, floor + textHeight + 2 * MARGIN)
  local tops = {}
  for index, phase in ipairs(PHASES) do
    local red, green, blue = unpack(COLORS[index])
    MOAIGfxDevice.setPenColor(red / 255, green / 255, blue / 255, 1)
    for place, frame in ipairs(frames) do
      local bottom, left = tops[place] or floor, MARGIN + (place - 1) * BAR_WIDTH
      tops[place] = math.max(bottom - frame[phase] * pixelsPerSecond, MARGIN)
      MOAIDraw.fillRect(left, tops[place], left + BAR_WIDTH, bottom)
    end
  end
  local target = floor - TARGET_SECONDS * pixelsPerSecond
  MOAIGfxDevice.setPenColor(1, 1, 1, 1)
  MOAIDraw.fillRect(MARGIN, target, MARGIN + WIDTH, target + 1)
end

local panel, deck = MOAIProp2D.new(), MOAIScriptDeck.new()
deck:setRect(0, 0, WIDTH, WIDTH)
deck:setDrawCallback(drawPanel)
panel:setDeck(deck)
layer:insertProp(panel)

-- The overlay has a font of its own, since glyphs added to the game's would change a replay's checksums.
local font = MOAIFont.new()
font:load(MOAIFont.getDefault():getFilename())

---@param alignment integer
---@return MOAITextBox
local function addColumn(alignment)
  local box = MOAITextBox.new()
  box:setFont(font)
  box:setTextSize(12)
  box:setShaping(true)
  box:setAlignment(alignment)
  box:setRect(MARGIN, GRAPH_HEIGHT + 2 * MARGIN, MARGIN + WIDTH, 1000)
  layer:insertProp(box)
  return box
end
local nameColumn, valueColumn = addColumn(MOAITextBox.LEFT_JUSTIFY), addColumn(MOAITextBox.RIGHT_JUSTIFY)

---@param amounts Amounts
---@return string[] names # of the largest few
---@return number total
local function rank(amounts)
  local names, total = {}, 0
  for name, amount in pairs(amounts) do names[#names + 1], total = name, total + amount end
  table.sort(names, function(a, b) return amounts[a] > amounts[b] or amounts[a] == amounts[b] and a < b end)
  return { unpack(names, 1, math.min(#names, MOST_ROWS)) }, total
end

---@param figures Figures
local function tabulate(figures)
  local names, values = {}, {}
  local function add(name, format, value, color)
    -- The name is cut after 24 bytes, or at the end of the UTF-8 character there.
    local start = name:sub(1, 24) .. name:match("^[\128-\191]?[\128-\191]?[\128-\191]?", 25)
    local shown = MOAITextBox.escape((start:gsub("%c", " ")))
    names[#names + 1] = color and ("   <c:%02x%02x%02x>%s</>"):format(color[1], color[2], color[3], shown) or shown
    values[#values + 1] = format:format(value)
  end
  add("frame", "%.2f ms", select(2, rank(figures.phases)) * 1000)
  for index, phase in ipairs(PHASES) do add(phase, "%.2f ms", figures.phases[phase] * 1000, COLORS[index]) end
  for _, span in ipairs((rank(figures.spans))) do add(span, "%.2f ms", figures.spans[span] * 1000) end
  add("draw calls", "%d", figures.drawCalls)
  add("Lua memory", "%.1f MiB", figures.luaBytes / 2 ^ 20)
  add("textures", "%.1f MiB", figures.textureBytes / 2 ^ 20)
  local classes, objects = rank(figures.classes)
  add("objects", "%d", objects)
  for _, class in ipairs(classes) do add(class, "%d", figures.classes[class], CLASS_COLOR) end
  nameColumn:setString(table.concat(names, "\n"))
  valueColumn:setString(table.concat(values, "\n"))
  -- The game may be held, and then nothing else updates them.
  for _, prop in ipairs({ panel, nameColumn, valueColumn, layer }) do prop:forceUpdate() end
  textHeight = select(2, nameColumn:measure())
end

---@param width integer
---@param height integer
---@param lastFrame Amounts
---@param figures Figures?
---@return MOAIFrameBuffer
return function(width, height, lastFrame, figures)
  local zoom = math.max(math.floor(height / 720), 1)
  viewport:setSize(width, height)
  viewport:setScale(width / zoom, -height / zoom)
  if #frames == WIDTH / BAR_WIDTH then table.remove(frames, 1) end
  frames[#frames + 1] = lastFrame
  if figures then tabulate(figures) end
  return buffer
end
