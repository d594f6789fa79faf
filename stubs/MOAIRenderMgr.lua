---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIRenderMgr : USLuaObject.Singleton
MOAIRenderMgr = {}

---Returns a new layer, drawn over the others until the current scope stops.
---@param camera? MOAICamera
---@param viewport? MOAIViewport
---@return MOAILayer2D?
function MOAIRenderMgr.addLayer(camera, viewport) end

---Returns the window's render table, making it if there is none.
---@return table
function MOAIRenderMgr.affirmRenderTable() end

---Sets the window's render table to nil.
function MOAIRenderMgr.clearRenderStack() end

---Returns the table of buffers drawn before the window.
---@return table?
function MOAIRenderMgr.getBufferTable() end

---Returns the last frame's number of draw calls.
---@return integer
function MOAIRenderMgr.getPerformanceDrawCount() end

---Returns the window's render table.
---@return table?
function MOAIRenderMgr.getRenderTable() end

---Returns the viewport that addLayer uses unless it is given one.
---@return MOAIViewport
function MOAIRenderMgr.getViewport() end

---Copies the window's next frame into an image, and then calls a function.
---@param image? MOAIImage
---@param callback? function
function MOAIRenderMgr.grabNextFrame(image, callback) end

---Drops the last entry of the window's render table.
function MOAIRenderMgr.popRenderPass() end

---Appends a layer or prop to the window's render table.
---@param renderable MOAIRenderable
function MOAIRenderMgr.pushRenderPass(renderable) end

---Drops the first match from the window's render table.
---@param renderable MOAIRenderable
function MOAIRenderMgr.removeRenderPass(renderable) end

---Sets the table of buffers to draw before the window.
---@param bufferTable? table
function MOAIRenderMgr.setBufferTable(bufferTable) end

---Sets the table of layers, props and nested tables to draw in the window.
---@param renderTable? table
function MOAIRenderMgr.setRenderTable(renderTable) end
