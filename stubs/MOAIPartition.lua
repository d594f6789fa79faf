---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIPartition : USLuaObject
local instance = {}

---Removes all props.
function instance:clear() end

---Adds a prop, taking it out of any other partition.
---@param prop MOAIProp
function instance:insertProp(prop) end

---Returns the prop at a point that sorts last, by default by priority.
---@param x number
---@param y number
---@param z? number # Default: 0
---@param ... any
---@return MOAIProp?
function instance:propForPoint(x, y, z, ...) end

---Returns the nearest prop that a half-line hits.
---@param x number
---@param y number
---@param z? number # Default: 0
---@param xDirection? number # Default: 0
---@param yDirection? number # Default: 0
---@param zDirection? number # Default: 0
---@return MOAIProp?
function instance:propForRay(x, y, z, xDirection, yDirection, zDirection) end

---Returns all props. A sort mode and four weights may follow.
---@param ... any
---@return MOAIProp ...
function instance:propList(...) end

---Returns the props at a point. A sort mode and four weights may follow.
---@param x number
---@param y number
---@param z? number # Default: 0
---@param ... any
---@return MOAIProp ...
function instance:propListForPoint(x, y, z, ...) end

---Returns the props on a half-line, nearest first. A sort mode and four weights may follow.
---@param x number
---@param y number
---@param z? number # Default: 0
---@param xDirection? number # Default: 0
---@param yDirection? number # Default: 0
---@param zDirection? number # Default: 0
---@param ... any
---@return MOAIProp ...
function instance:propListForRay(x, y, z, xDirection, yDirection, zDirection, ...) end

---Returns the props that touch a rectangle. A sort mode and four weights may follow.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
---@param ... any
---@return MOAIProp ...
function instance:propListForRect(xMin, yMin, xMax, yMax, ...) end

---Removes a prop.
---@param prop MOAIProp
function instance:removeProp(prop) end

---Makes room for levels. Only debug lines use them: the index tunes itself.
---@param nLevels integer
function instance:reserveLayers(nLevels) end

---Makes room for levels. Only debug lines use them: the index tunes itself.
---@param nLevels integer
function instance:reserveLevels(nLevels) end

---Sets a level's cell size; an unknown level is ignored.
---@param levelID number
---@param cellSize number
function instance:setLayer(levelID, cellSize) end

---Sets a level's cell size; an unknown level is ignored.
---@param levelID number
---@param cellSize number
function instance:setLevel(levelID, cellSize) end

---Chooses the plane in which a prop needs a size to be found.
---@param planeID number
function instance:setPlane(planeID) end

---Moai 0.x: returns the props at a point, by rising priority.
---@param x number
---@param y number
---@return MOAIProp ...
function instance:sortedPropListForPoint(x, y) end

---Moai 0.x: returns the props in a rectangle, by rising priority.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
---@return MOAIProp ...
function instance:sortedPropListForRect(xMin, yMin, xMax, yMax) end

---@class MOAIPartition.Class : USLuaObject.Class
---@field PLANE_XY integer
---@field PLANE_XZ integer
---@field PLANE_YZ integer
MOAIPartition = {}

---Makes an instance.
---@return MOAIPartition
function MOAIPartition.new() end
