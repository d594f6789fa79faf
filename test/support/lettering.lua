-- For cases that check the colours of glyphs, on the stage.
local stage = require "support.stage"
local lettering = {}

function lettering.load(name)
  local font = MOAIFont.new()
  font:load("assets/fonts/" .. name)
  return font
end

-- Makes a box at the top left the only thing on the stage.
function lettering.show(font, text, size, shapes)
  local box = MOAITextBox.new()
  box:setFont(font)
  box:setTextSize(size)
  box:setRect(0, 0, 200, 100)
  box:setShaping(shapes == true)
  box:setString(text)
  stage.layer():clear()
  stage.layer():insertProp(box)
  return box
end

-- Returns what the function logs, without the folders of paths and the places in the script.
function lettering.logOf(action)
  MOAILogMgr.openFile("log.txt")
  action()
  MOAILogMgr.closeFile()
  local file = assert(io.open("log.txt"))
  local log = file:read("*a")
  file:close()
  return (log:gsub("[^\n]-warning: ", ""):gsub('"[^"\n]*/', '"'):gsub("\r?\n$", ""))
end

return lettering
