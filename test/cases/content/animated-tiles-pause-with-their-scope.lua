-- A map animates in the scope that inserted it, and a map whose layer is dropped does not stay alive.
-- frames: 120
-- origin: decided
local canvas, content = require "support.canvas", require "support.content"
local layer = canvas.open()
local function load()
  return content.map(1, 1, content.layer("a", 1, 1, "1"), [[<tile id="0"><animation>
    <frame tileid="1" duration="250"/><frame tileid="2" duration="500"/></animation></tile>]])
end
local map, level = load(), MOAIAction.new():setScope():start()
level:enter(function() map:insertProps(layer) end)
local function look(label) print(label, canvas.colorAt(canvas.nextFrame(), 36, 28)) end

MOAICoroutine.new():run(function()
  look("first")
  level:pause()
  content.wait(20)
  look("paused")
  level:pause(false)
  content.wait(20)
  look("second")
  content.wait(28)
  look("first again")

  local alive = setmetatable({ load() }, { __mode = "v" })
  alive[1]:insertProps(MOAILayer2D.new())
  for _ = 1, 4 do
    collectgarbage()
    content.wait(2)
  end
  print("dropped", alive[1])
end)
