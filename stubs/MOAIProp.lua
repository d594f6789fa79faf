---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIProp : MOAITransform, MOAIColor, MOAIRenderable
local instance = {}

---Makes a process the prop's component, and starts it. Returns the script.
---@param script MOAIScriptAction
---@return MOAIScriptAction?
function instance:addScript(script) end

---Removes the prop's scripts and clip, and takes it out of its layer and flocks.
function instance:destroy() end

---Returns how far another prop, body or transform is now, in the world.
---@param other MOAITransformBase
---@return number
function instance:distanceTo(other) end

---Returns the box in model space: least x, y, z, then greatest.
---@return number?
---@return number?
---@return number?
---@return number?
---@return number?
---@return number?
function instance:getBounds() end

---Returns the name and the anim of the clip that is playing, or nil.
---@return string?
---@return MOAISpriteClip?
function instance:getClip() end

---Returns the deck, if any.
---@return MOAIDeck?
function instance:getDeck() end

---Returns the size of the box in model space.
---@return number?
---@return number?
---@return number?
function instance:getDims() end

---Returns the grid, if any.
---@return MOAIGrid?
function instance:getGrid() end

---Returns the index into the deck.
---@return integer
function instance:getIndex() end

---Returns the priority, if it has one.
---@return integer?
function instance:getPriority() end

---Returns an array of the prop's components, oldest first.
---@return MOAIScriptAction[]
function instance:getScripts() end

---Returns the prop's own texture, if any.
---@return MOAIGfxState?
function instance:getTexture() end

---Updates the prop and returns its box in the world; it must be in a partition.
---@return number?
---@return number?
---@return number?
---@return number?
---@return number?
---@return number?
function instance:getWorldBounds() end

---Returns whether a world point is in the model box, grown by pad.
---@param x number
---@param y number
---@param z? number # Default: 0
---@param pad? number # Default: 0
---@return boolean
function instance:inside(x, y, z, pad) end

---Returns whether it and, as of its last update, its parents are shown.
---@return boolean
function instance:isVisible() end

---Returns whether two props are in layers and their world bounds meet now.
---@param other MOAIProp
---@return boolean
function instance:overlaps(other) end

---Plays a clip of its MOAISpriteDeck, unless it is playing already, and returns the anim.
---@param name string
---@param mode? number
---@return MOAISpriteClip?
function instance:playClip(name, mode) end

---Aborts a component, and calls its onDestroy.
---@param script MOAIScriptAction
function instance:removeScript(script) end

---Makes the prop face the camera and keep its size.
---@param billboard? boolean # Default: false
function instance:setBillboard(billboard) end

---Sets how source and destination combine.
---@param equation? number # Default: 11
function instance:setBlendEquation(equation) end

---Sets the two GL_ blend factors.
---@param srcFactor number
---@param dstFactor number
function instance:setBlendMode(srcFactor, dstFactor) end

---Chooses a BLEND_ preset.
---@param mode? number # Default: 0
function instance:setBlendMode(mode) end

---Replaces the box used for culling and picking.
---@param xMin number
---@param yMin number
---@param zMin number
---@param xMax number
---@param yMax number
---@param zMax number
function instance:setBounds(xMin, yMin, zMin, xMax, yMax, zMax) end

---Goes back to the box of the deck or grid.
function instance:setBounds() end

---Chooses the faces to leave out.
---@param cullMode? number # Default: 0
function instance:setCullMode(cullMode) end

---Sets what the prop draws from.
---@param deck? MOAIDeck
function instance:setDeck(deck) end

---Sets whether depth is written while a test is on.
---@param depthMask? boolean # Default: true
function instance:setDepthMask(depthMask) end

---Chooses a DEPTH_TEST_ comparison.
---@param depthFunc? number # Default: 0
function instance:setDepthTest(depthFunc) end

---Sorts each cell of the grid as if it were a prop.
---@param expandForSort? boolean # Default: false
function instance:setExpandForSort(expandForSort) end

---Draws a grid of indices in place of one; nil is ignored.
---@param grid? MOAIGrid
function instance:setGrid(grid) end

---Does nothing, as in Moai.
function instance:setGridScale() end

---Chooses the deck's item; tile flags may be added.
---@param index? number # Default: 1
function instance:setIndex(index) end

---Moai 1.6: moves the prop into a layer, or with nil out of any.
---@param layer? MOAILayer
function instance:setLayer(layer) end

---Inherits transform, colour and visibility; nil ends that.
---@param parent? MOAINode
function instance:setParent(parent) end

---Moai 1.6: moves the prop into a partition, or with nil out of any.
---@param partition? MOAIPartition
function instance:setPartition(partition) end

---Moai 2.0: moves the prop into a layer.
---@param layer MOAILayer
function instance:setPartition(layer) end

---Sets the drawing order; with nothing, goes on top.
---@param priority? number
function instance:setPriority(priority) end

---Swaps indices on their way to the deck.
---@param remapper? MOAIDeckRemapper
function instance:setRemapper(remapper) end

---Clips the prop to a rectangle.
---@param scissorRect? MOAIScissorRect
function instance:setScissorRect(scissorRect) end

---Overrides the deck's shader.
---@param shader? MOAIShader
function instance:setShader(shader) end

---Overrides the deck's texture with a texture, file, image or buffer. Returns the texture.
---@param texture? any
---@param transform? number
---@return MOAIGfxState?
function instance:setTexture(texture, transform) end

---Maps the texture coordinates by a transform's world matrix.
---@param transform? MOAITransformBase
function instance:setUVTransform(transform) end

---Shows or hides the prop and its children.
---@param visible? boolean # Default: true
function instance:setVisible(visible) end

---Stops its clip at the present frame.
function instance:stopClip() end

---@class MOAIProp.Class : MOAITransform.Class, MOAIColor.Class
---@field ATTR_BLEND_MODE integer
---@field ATTR_INDEX integer
---@field ATTR_LOCAL_VISIBLE integer
---@field ATTR_PARTITION integer
---@field ATTR_SHADER integer
---@field ATTR_VISIBLE integer
---@field BLEND_ADD integer
---@field BLEND_MULTIPLY integer
---@field BLEND_NORMAL integer
---@field CULL_ALL integer
---@field CULL_BACK integer
---@field CULL_FRONT integer
---@field CULL_NONE integer
---@field DEPTH_TEST_ALWAYS integer
---@field DEPTH_TEST_DISABLE integer
---@field DEPTH_TEST_EQUAL integer
---@field DEPTH_TEST_GREATER integer
---@field DEPTH_TEST_GREATER_EQUAL integer
---@field DEPTH_TEST_LESS integer
---@field DEPTH_TEST_LESS_EQUAL integer
---@field DEPTH_TEST_NEVER integer
---@field DEPTH_TEST_NOTEQUAL integer
---@field FRAME_TRAIT integer
---@field GL_DST_ALPHA integer
---@field GL_DST_COLOR integer
---@field GL_FUNC_ADD integer
---@field GL_FUNC_REVERSE_SUBTRACT integer
---@field GL_FUNC_SUBTRACT integer
---@field GL_ONE integer
---@field GL_ONE_MINUS_DST_ALPHA integer
---@field GL_ONE_MINUS_DST_COLOR integer
---@field GL_ONE_MINUS_SRC_ALPHA integer
---@field GL_ONE_MINUS_SRC_COLOR integer
---@field GL_SRC_ALPHA integer
---@field GL_SRC_ALPHA_SATURATE integer
---@field GL_SRC_COLOR integer
---@field GL_ZERO integer
---@field INHERIT_FRAME integer
---@field INHERIT_VISIBLE integer
MOAIProp = {}

---Makes an instance.
---@return MOAIProp
function MOAIProp.new() end

MOAIGraphicsProp = MOAIProp
