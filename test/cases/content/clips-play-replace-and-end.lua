-- Clips follow their tags, replace each other, and are not restarted by being asked for again.
-- frames: 200
-- origin: decided
-- stderr: the deck has no clip called "absent"
local content = require "support.content"
content.paint("sheet.png", 1, "r")
MOAISim.setStep(1 / 64)
local FRAME = '{"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, "duration": %g}'
local deck = assert(MOAISpriteDeck.load(content.write("atlas.json", ([[{"frames": [%s, %s, %s, %s],
  "meta": {"image": "sheet.png", "frameTags": [{"name": "forward", "from": 0, "to": 2},
  {"name": "reverse", "from": 0, "to": 2, "direction": "reverse"},
  {"name": "pingpong", "from": 0, "to": 2, "direction": "pingpong"},
  {"name": "pongping", "from": 0, "to": 2, "direction": "pingpong_reverse"},
  {"name": "thrice", "from": 0, "to": 2, "direction": "pingpong", "repeat": "3"},
  {"name": "still", "from": 3, "to": 3, "direction": "pingpong"}]}}]])
  :format(FRAME:format(15.625), FRAME:format(31.25), FRAME:format(15.625), FRAME:format(100)))))
local prop = MOAIProp2D.new()
prop:setDeck(deck)

-- The clips come before the coroutine in the tree, so it sees each step's frame.
local level = MOAIAction.new():setScope():start()
local function play(name, mode)
  local anim
  level:enter(function() anim = prop:playClip(name, mode) end)
  return anim
end
local function trace(label, eachStep)
  local indices = {}
  for step = 1, 12 do
    indices[step] = prop:getIndex()
    if eachStep then eachStep() end
    coroutine.yield()
  end
  print(table.concat(indices), label, (prop:getClip()))
end

MOAICoroutine.new():run(function()
  for _, name in ipairs { "forward", "reverse", "pingpong", "pongping", "thrice", "still" } do
    play(name)
    trace(name, name ~= "thrice" and function() play(name) end)
  end
  local old = select(2, prop:getClip())
  local once = play("forward", MOAITimer.NORMAL)
  print(old:isActive(), once:getName(), once:getLength(), play("forward") == once, prop:playClip("absent"))
  once:setListener(MOAITimer.EVENT_TIMER_END_SPAN, function() prop:playClip("still") end)
  trace("followed by another")
  play("forward")
  level:pause()
  trace("paused")
  level:pause(false)
  prop:stopClip()
  trace("stopped")
  prop:setIndex(1 + MOAIGrid.TILE_X_FLIP)
  local flipped = play("still")
  print(prop:getIndex() - MOAIGrid.TILE_X_FLIP)
  prop:destroy()
  print("destroyed", flipped:isActive())
  prop:setIndex(1)
  play("forward")
  prop:setDeck(MOAIGfxQuad2D.new())
  trace("another deck")

  prop:setDeck(deck)
  local orphan = play("forward")
  prop = nil
  collectgarbage()
  content.wait(3)
  print("dropped", orphan:isActive())
end)
