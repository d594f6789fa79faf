---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIScriptDeck : MOAIDeck
local instance = {}

---Sets the function that draws: f(item, x, y, xScale, yScale).
---@param callback function
function instance:setDrawCallback(callback) end

---Sets the bounds of every item.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
function instance:setRect(xMin, yMin, xMax, yMax) end

---Sets the function that returns an item's rectangle: f(item).
---@param callback function
function instance:setRectCallback(callback) end

---Sets the function that returns a rectangle around all items.
---@param callback function
function instance:setTotalRectCallback(callback) end

---@class MOAIScriptDeck.Class : USLuaObject.Class
MOAIScriptDeck = {}

---Makes an instance.
---@return MOAIScriptDeck
function MOAIScriptDeck.new() end
