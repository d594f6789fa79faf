-- A click moves the disc, and fills a quarter more of the host's bar.
---@type fun(share: number)
local setProgress = assert(rawget(_G, "setProgress"), "run this game with the embed host")

MOAISim.openWindow("Embedded", 800, 600)
MOAIGfxDevice.setClearColor(0, 0.2, 0.6, 1)

local viewport = MOAIViewport.new()
viewport:setSize(MOAIGfxDevice.getViewSize())
viewport:setScale(400, 300)

local layer = MOAILayer2D.new()
layer:setViewport(viewport)
MOAIRenderMgr.setRenderTable({ layer })

local deck = MOAIScriptDeck.new()
deck:setRect(-40, -40, 40, 40)
deck:setDrawCallback(function()
  MOAIGfxDevice.setPenColor(1, 0.8, 0, 1)
  MOAIDraw.fillCircle(0, 0, 40)
end)

local disc = MOAIProp2D.new()
disc:setDeck(deck)
layer:insertProp(disc)

local progress = 0.25
setProgress(progress)

local device = MOAIInputMgr.device
device.mouseLeft:setCallback(function(down)
  if down then
    disc:setLoc(layer:wndToWorld(device.pointer:getLoc()))
    progress = math.min(progress + 0.25, 1)
    setProgress(progress)
  end
end)
