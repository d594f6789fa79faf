-- Star and BarDeck are C++ classes, in src. CMakeLists.txt says how to build them.
local more = MOAIInputMgr.bindButton("more", "space", "pad.a")

local layer = MOAIRenderMgr.addLayer()
layer:addRect(0, 0, 960, 540, "#2b2149")
layer:addText("Press Space. Then edit src/Star.h, and build again.", 0, 210, { size = 24 })

star = Star.new(120) -- A global, so that tests/star.lua can see it.
star:setColor("#ffd23f")
layer:insertProp(star)

local bars = BarDeck.new()
bars:setStep(60, 14)
for index = 1, 8 do
  local bar = MOAIProp2D.new()
  bar:setDeck(bars)
  bar:setIndex(index)
  bar:setLoc(80 * index - 390, -250)
  bar:setColor("#ff8a2f")
  layer:insertProp(bar)
end

MOAICoroutine.spawn(function()
  while true do
    star:addRot(20 * coroutine.yield())
    if more:down() then star.points = star.points < 12 and star.points + 1 or 3 end
  end
end)
