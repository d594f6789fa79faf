-- The text of the pause on error: the message, the source around it and the traceback.
local files = require("files")

local overlay = {}

local LINES_AROUND = 2
local LONGEST_TEXT = 4000
local RED, YELLOW, WHITE, GREY = "ff7b72", "ffd866", "ffffff", "a8b0bc"

-- The function is fetched now, since a game may replace the class.
local escape = game.MOAITextBox.escape

---@param colour string
---@param text string
---@return string markup
local function paint(colour, text)
  return ("<c:%s>%s</c>"):format(colour, escape((text:sub(1, LONGEST_TEXT):gsub("\t", "    "):gsub("[%z\r]", ""))))
end

---@class Failure
---@field message string
---@field traceback string
---@field chunkName string? # where the stack was
---@field line integer?

---@param failure Failure
---@return File?
---@return integer? line
local function locate(failure)
  -- The message has the right line after a syntax error, or after an `error` that blames the caller.
  local file, line = files.byChunkName[failure.chunkName], failure.line
  for name, number in failure.message:gmatch("%f[^%s:%z]([^%s:]+):(%d+):") do
    if files.byChunkName["@" .. name] then file, line = files.byChunkName["@" .. name], tonumber(number) end
  end
  return file, line
end

---@param failure Failure
---@return string markup
function overlay.describe(failure)
  local parts = { paint(RED, failure.message), "" }
  local file, line = locate(failure)
  local number = 0
  for text in (file and file.source:gsub("\n?$", "\n", 1) or ""):gmatch("([^\n]*)\n") do
    number = number + 1
    if math.abs(number - line) <= LINES_AROUND then
      parts[#parts + 1] = paint(number == line and YELLOW or GREY, ("%4d    "):format(number) .. text)
    end
  end
  parts[#parts + 1] = "\n" .. paint(WHITE, failure.traceback)
  return table.concat(parts, "\n")
end

return overlay
