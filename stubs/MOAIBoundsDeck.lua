---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBoundsDeck : MOAIDeck
local instance = {}

---Makes that many unit cubes.
---@param nBounds integer
function instance:reserveBounds(nBounds) end

---Makes that many items, each with the box of its own number.
---@param nIndices integer
function instance:reserveIndices(nIndices) end

---Sets a box by two corners.
---@param index number
---@param xMin number
---@param yMin number
---@param zMin number
---@param xMax number
---@param yMax number
---@param zMax number
function instance:setBounds(index, xMin, yMin, zMin, xMax, yMax, zMax) end

---Chooses an item's box.
---@param index number
---@param boundsID number
function instance:setIndex(index, boundsID) end

---@class MOAIBoundsDeck.Class : USLuaObject.Class
MOAIBoundsDeck = {}

---Makes an instance.
---@return MOAIBoundsDeck
function MOAIBoundsDeck.new() end
