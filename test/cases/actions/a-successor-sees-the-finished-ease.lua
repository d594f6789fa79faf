-- origin: decided
-- frames: 40
-- An ease stops before it adds its last increment, but its successor starts after.
local prop = MOAIProp2D.new()
local function where() return ("%.2f"):format(math.abs((prop:getLoc()))) end
prop:moveLoc(100, 0, 0.2, MOAIEaseType.LINEAR):setNext(MOAIScriptAction.new {
  onStart = function()
    print("the successor starts at", where())
    prop:seekLoc(0, 0, 0.1)
  end,
})
MOAISim.setListener(MOAISim.EVENT_FINALIZE, function() print("its seek ends at", where()) end)
