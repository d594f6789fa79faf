---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIViewport : USLuaObject
local instance = {}

---Returns the rectangle in window pixels.
---@return number
---@return number
---@return number
---@return number
function instance:getFrame() end

---Returns the world units across the viewport.
---@return number
---@return number
function instance:getScale() end

---Shows so many world units, centred and as large as the window allows. Returns self.
---@param width number
---@param height number
---@param fit? number # Default: 0
---@return MOAIViewport
function instance:setFit(width, height, fit) end

---Moves the origin, in clip units: (-1, 1) is the top left.
---@param xOff? number # Default: 0
---@param yOff? number # Default: 0
function instance:setOffset(xOff, yOff) end

---Turns the view, in degrees.
---@param rotation? number # Default: 0
function instance:setRotation(rotation) end

---Sets the world units across the viewport; 0 keeps pixels square.
---@param xScale number
---@param yScale number
function instance:setScale(xScale, yScale) end

---Sets the rectangle in window pixels.
---@param left number
---@param top number
---@param right number
---@param bottom number
function instance:setSize(left, top, right, bottom) end

---Sets a rectangle at the window's top left.
---@param width number
---@param height number
function instance:setSize(width, height) end

---@class MOAIViewport.Class : USLuaObject.Class
---@field FIT_EXPAND integer
---@field FIT_INTEGER integer
---@field FIT_LETTERBOX integer
MOAIViewport = {}

---Makes an instance.
---@return MOAIViewport
function MOAIViewport.new() end
