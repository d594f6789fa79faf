-- Events are printed with the step in which they come. At 30 glyphs a second, a glyph takes two steps.
-- frames: 600
MOAISim.openWindow("case", 64, 64)
MOAISim.setStep(1 / 60)
local layer = MOAIRenderMgr.addLayer()
local blocks = MOAIFont.new()
blocks:loadFromBMFont("assets/blocks.fnt")
MOAIInputMgr.bindButton("jump", "space")

local log, start
local function note(text) log[#log + 1] = text .. "@" .. MOAISim.getElapsedFrames() - start end

local function newLine(text, style)
  style = style or {}
  style.markup, style.speed = true, 30.01
  local line = layer:addText(text, 0, 0, style)
  line:setListener(MOAITextBox.EVENT_GLYPH, function(_, _, character) note(character) end)
  line:setListener(MOAITextBox.EVENT_CUE, function(_, name) note("!" .. name) end)
  return line
end

local function play(title, line, meanwhile, from)
  log, start = {}, MOAISim.getElapsedFrames()
  line:spool(from)
  if meanwhile then meanwhile(line) end
  while line:isBusy() do coroutine.yield() end
  note("end")
  print(title, table.concat(log, " "))
end

local function wait(steps) for _ = 1, steps do coroutine.yield() end end

MOAICoroutine.spawn(function()
  local script = "<cue:first>A B<pause:0.1><cue:after><speed:0.5>C</>A<pause:0.2>"
  play("shaped", newLine(script))
  play("bitmap", newLine(script, { font = blocks }))
  play("from the third", newLine(script), nil, 3)
  play("clusters", newLine("fi بَ<<x<action:jump>y"))
  play("a ligature spans a pause", newLine("f<pause:0.1>ix"))
  print("which leaves kerning alone", newLine("A<pause:1>V"):measure() == newLine("AV"):measure())
  play("skipped", newLine("AB<pause:9>C<cue:gift>D<cue:bye>"), function(line)
    wait(6)
    line:revealAll()
  end)
  play("destroyed", newLine("ABC<cue:never>"), function(line)
    wait(3)
    line:destroy()
  end)

  local paged = newLine("A<cue:one>\n<cue:two>B", { height = 30 })
  play("the first page", paged)
  paged:nextPage(false)
  play("the second", paged)

  local held = newLine("A<cue:hold>BC")
  held:setSpeed(1000)
  held:setListener(MOAITextBox.EVENT_CUE, function(self) self:pause() end)
  play("paused by a cue", held, function()
    wait(5)
    held:pause(false)
  end)

  local swapped = newLine("A<cue:swap>BCDEFG")
  swapped:setListener(MOAITextBox.EVENT_CUE, function(self)
    self:setString("X")
    self:spool()
  end)
  play("given another text", swapped)

  local counted = newLine("é <c:f00>ж")
  counted:setListener(MOAITextBox.EVENT_GLYPH, function(_, count, _, byte) note(count .. ":" .. byte) end)
  play("counts and bytes", counted)

  local name = "<cue:cheat><pause:9>"
  local escaped = newLine(MOAITextBox.escape(name))
  escaped:setSpeed(1000)
  play("a player's text", escaped)
  local plain = layer:addText(name, 0, 0)
  print("is text in a label too", plain:measure() == escaped:measure())
end)
