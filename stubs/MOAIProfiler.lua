---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIProfiler : USLuaObject.Singleton
MOAIProfiler = {}

---Starts timing something, for the overlay and the trace.
---@param name string
function MOAIProfiler.beginSpan(name) end

---Ends the latest span.
function MOAIProfiler.endSpan() end

---Returns whether the overlay shows.
---@return boolean
function MOAIProfiler.isVisible() end

---Shows or hides the overlay.
---@param visible? boolean # Default: true
function MOAIProfiler.setVisible(visible) end
