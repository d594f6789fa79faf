---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAILayer : MOAIProp, MOAIClearableView
local instance = {}

---Adds a prop that is a filled circle.
---@param x number
---@param y number
---@param radius number
---@param color? string # Default: "#fff"
---@return MOAIProp2D?
function instance:addCircle(x, y, radius, color) end

---Plays a .pex particle file at a point.
---@param path string
---@param x? number # Default: 0
---@param y? number # Default: 0
---@return MOAIEffect?
function instance:addEffect(path, x, y) end

---Adds a prop that is a filled rectangle about a point.
---@param x number
---@param y number
---@param width number
---@param height number
---@param color? string # Default: "#fff"
---@return MOAIProp2D?
function instance:addRect(x, y, width, height, color) end

---Adds a prop that shows a picture, a unit to a pixel and centred, or an atlas.
---@param path string
---@param x? number # Default: 0
---@param y? number # Default: 0
---@return MOAIProp2D?
function instance:addSprite(path, x, y) end

---The same for a texture.
---@param texture MOAITextureBase
---@param x? number # Default: 0
---@param y? number # Default: 0
---@return MOAIProp2D?
function instance:addSprite(texture, x, y) end

---The same for a deck.
---@param deck MOAIDeck
---@param x? number # Default: 0
---@param y? number # Default: 0
---@return MOAIProp2D?
function instance:addSprite(deck, x, y) end

---Adds a text in any script, shown just as it is given.
---@param text string
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param style? { size?: number, color?: string, align?: string, width?: number, font?: MOAIFont, shadow?: string }
---@return MOAILabel?
function instance:addText(text, x, y, style) end

---Removes all props.
function instance:clear() end

---Returns the centre and the scale at which a rectangle fills the viewport.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
---@param xPad? number # Default: 0
---@param yPad? number # Default: 0
---@return number
---@return number
---@return number
function instance:getFitting(xMin, yMin, xMax, yMax, xPad, yPad) end

---Returns the partition, which the first insertProp makes.
---@return MOAIPartition?
function instance:getPartition() end

---Returns the SORT_ mode.
---@return integer
function instance:getSortMode() end

---Returns the weights of x, y and priority.
---@return number
---@return number
---@return number
function instance:getSortScale() end

---Adds a prop, taking it out of any other layer.
---@param prop MOAIProp
function instance:insertProp(prop) end

---Moai 2.0: appends the layer to the window's render table.
function instance:pushRenderPass() end

---Removes a prop.
---@param prop MOAIProp
function instance:removeProp(prop) end

---Shows a world's debug view beneath the props.
---@param world? MOAIDebugDrawable
function instance:setBox2DWorld(world) end

---Sets the camera; nil is none.
---@param camera? MOAICamera
function instance:setCamera(camera) end

---Moai 0.x: looks through a 2D camera that follows a transform.
---@param transform MOAITransform
function instance:setCamera(transform) end

---Shows a space's debug view beneath the props.
---@param space? MOAIDebugDrawable
function instance:setCpSpace(space) end

---Moai 1.6: sets the props and physics worlds drawn above the layer's.
---@param table? table
function instance:setOverlayTable(table) end

---Scales how far the camera's movement carries in this layer.
---@param x? number # Default: 1
---@param y? number # Default: 1
---@param z? number # Default: 1
function instance:setParallax(x, y, z) end

---Shows a partition, which layers may share.
---@param partition MOAIPartition
function instance:setPartition(partition) end

---Culls by the view volume's box, or if false by the volume itself.
---@param partitionCull2D? boolean # Default: false
function instance:setPartitionCull2D(partitionCull2D) end

---Draws the camera and the props on whole pixels of the game's art.
---@param snap? boolean # Default: true
---@param unitsPerPixel? number # Default: 1
function instance:setPixelSnap(snap, unitsPerPixel) end

---Chooses the drawing order: a SORT_ mode.
---@param sortMode number
function instance:setSortMode(sortMode) end

---Sets the weights of the SORT_VECTOR modes.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param priority? number # Default: 1
function instance:setSortScale(x, y, z, priority) end

---Moai 1.6: sets the props and physics worlds drawn beneath the layer's.
---@param table? table
function instance:setUnderlayTable(table) end

---Sets the viewport, without which nothing is drawn.
---@param viewport MOAIViewport
function instance:setViewport(viewport) end

---Allows debug lines and physics views in this layer.
---@param showDebugLines? boolean # Default: true
function instance:showDebugLines(showDebugLines) end

---Returns the world point at a window point, and the direction of depth there.
---@param x number
---@param y number
---@param z? number # Default: 0
---@return number
---@return number
---@return number
---@return number
---@return number
---@return number
function instance:wndToWorld(x, y, z) end

---Returns a world point's place in the window, and its depth.
---@param x number
---@param y number
---@param z? number # Default: 0
---@return number
---@return number
---@return number
function instance:worldToWnd(x, y, z) end

---@class MOAILayer.Class : MOAIProp.Class
---@field SORT_ISO integer
---@field SORT_NONE integer
---@field SORT_PRIORITY_ASCENDING integer
---@field SORT_PRIORITY_DESCENDING integer
---@field SORT_VECTOR_ASCENDING integer
---@field SORT_VECTOR_DESCENDING integer
---@field SORT_X_ASCENDING integer
---@field SORT_X_DESCENDING integer
---@field SORT_Y_ASCENDING integer
---@field SORT_Y_DESCENDING integer
---@field SORT_Z_ASCENDING integer
---@field SORT_Z_DESCENDING integer
MOAILayer = {}

---Makes an instance.
---@return MOAILayer
function MOAILayer.new() end

MOAIPartitionViewLayer = MOAILayer
