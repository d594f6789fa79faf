---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAISurfaceDeck2D : MOAIDeck
local instance = {}

---Makes that many empty lists.
---@param nLists integer
function instance:reserveSurfaceLists(nLists) end

---Makes that many segments in a list.
---@param index number
---@param nSurfaces integer
function instance:reserveSurfaces(index, nSurfaces) end

---Sets a segment's two ends.
---@param index number
---@param surfaceIndex number
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
function instance:setSurface(index, surfaceIndex, x0, y0, x1, y1) end

---@class MOAISurfaceDeck2D.Class : USLuaObject.Class
MOAISurfaceDeck2D = {}

---Makes an instance.
---@return MOAISurfaceDeck2D
function MOAISurfaceDeck2D.new() end
