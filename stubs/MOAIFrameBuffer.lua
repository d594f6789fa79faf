---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIFrameBuffer : MOAIClearableView
local instance = {}

---Returns the number of draw calls when it was last drawn.
---@return integer
function instance:getPerformanceDrawCount() end

---Returns the table of what is drawn into it.
---@return table?
function instance:getRenderTable() end

---Copies its next frame into an image, and then calls a function.
---@param image? MOAIImage
---@param callback? function
function instance:grabNextFrame(image, callback) end

---Sets the table of layers, props and nested tables to draw into it.
---@param renderTable? table
function instance:setRenderTable(renderTable) end

---@class MOAIFrameBuffer.Class : USLuaObject.Class
MOAIFrameBuffer = {}

---Makes an instance.
---@return MOAIFrameBuffer
function MOAIFrameBuffer.new() end
