-- Shows the map that MAP names as tmxrasterizer frames it, a pixel to a pixel, over grey.
local width, height = tonumber(os.getenv("WIDTH")), tonumber(os.getenv("HEIGHT"))
local map = assert(MOAITileMap.load(os.getenv("MAP")))
MOAISim.openWindow("map", width, height)
MOAIGfxDevice.getFrameBuffer():setClearColor(0.4, 0.4, 0.4, 1)

-- The picture is widened by the layers' offsets.
local left, top = 0, 0
for _, prop in ipairs(map:getLayers()) do
  prop:forceUpdate()
  local x, y = prop:getWorldLoc()
  if prop:getKind() ~= "group" then left, top = math.min(left, x), math.max(top, y) end
end

local viewport, camera, layer = MOAIViewport.new(), MOAICamera2D.new(), MOAILayer2D.new()
viewport:setSize(width, height)
viewport:setScale(width, height)
camera:setLoc(math.floor(left) + width / 2, select(4, map:getBounds()) + math.ceil(top) - height / 2)
layer:setViewport(viewport)
layer:setCamera(camera)
map:insertProps(layer)
MOAIRenderMgr.setRenderTable({ layer })
