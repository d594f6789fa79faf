---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITransform : MOAITransformBase
local instance = {}

---Adds to the location.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
function instance:addLoc(x, y, z) end

---Adds to the pivot.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
function instance:addPiv(x, y, z) end

---Adds to the rotation.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
function instance:addRot(x, y, z) end

---Adds to the scale; y defaults to x.
---@param x? number # Default: 0
---@param y? number
---@param z? number # Default: 0
function instance:addScl(x, y, z) end

---Removes an attribute's link; the value stays.
---@param attrID number
function instance:clearAttrLink(attrID) end

---Removes a dependency made by setNodeLink.
---@param sourceNode MOAINode
function instance:clearDependency(sourceNode) end

---Removes a dependency made by setNodeLink.
---@param sourceNode MOAINode
function instance:clearNodeLink(sourceNode) end

---Updates the node now, after its marked sources.
function instance:forceUpdate() end

---Returns an attribute's value, or 0 if it is no number.
---@param attrID number
---@return number
function instance:getAttr(attrID) end

---Returns the node and attribute that feed an attribute.
---@param attrID number
---@return MOAINode?
---@return integer?
function instance:getAttrLink(attrID) end

---Returns an event's listener, or nil.
---@param eventID number
---@return function?
function instance:getListener(eventID) end

---Returns the location in the parent's space.
---@return number
---@return number
---@return number
function instance:getLoc() end

---Returns the pivot in model space.
---@return number
---@return number
---@return number
function instance:getPiv() end

---Returns the degrees about x, y and z.
---@return number
---@return number
---@return number
function instance:getRot() end

---Returns the scale.
---@return number
---@return number
---@return number
function instance:getScl() end

---Takes a point to the world, as of the last update.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@return number
---@return number
---@return number
function instance:modelToWorld(x, y, z) end

---Eases location, rotation and scale by amounts.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param xRot? number # Default: 0
---@param yRot? number # Default: 0
---@param zRot? number # Default: 0
---@param xScl? number # Default: 0
---@param yScl? number # Default: 0
---@param zScl? number # Default: 0
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:move(x, y, z, xRot, yRot, zRot, xScl, yScl, zScl, length, mode) end

---Eases an attribute by an amount.
---@param attrID number
---@param delta number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveAttr(attrID, delta, length, mode) end

---Eases the location by an amount.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveLoc(x, y, z, length, mode) end

---Eases the pivot by an amount.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:movePiv(x, y, z, length, mode) end

---Eases the rotation by an amount.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveRot(x, y, z, length, mode) end

---Eases the scale by an amount.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveScl(x, y, z, length, mode) end

---Marks the node and its dependents for the node phase.
function instance:scheduleUpdate() end

---Eases location, rotation and scale to goals.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param xRot? number # Default: 0
---@param yRot? number # Default: 0
---@param zRot? number # Default: 0
---@param xScl? number # Default: 1
---@param yScl? number # Default: 1
---@param zScl? number # Default: 1
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seek(x, y, z, xRot, yRot, zRot, xScl, yScl, zScl, length, mode) end

---Eases an attribute to a goal.
---@param attrID number
---@param goal number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekAttr(attrID, goal, length, mode) end

---Eases the location to a goal.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekLoc(x, y, z, length, mode) end

---Eases the pivot to a goal.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekPiv(x, y, z, length, mode) end

---Eases the rotation to a goal.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekRot(x, y, z, length, mode) end

---Eases the scale to a goal.
---@param x? number # Default: 1
---@param y? number # Default: 1
---@param z? number # Default: 1
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekScl(x, y, z, length, mode) end

---Sets an attribute and removes its link.
---@param attrID number
---@param value number
function instance:setAttr(attrID, value) end

---Makes an attribute follow one of another node, by default the same.
---@param attrID number
---@param sourceNode MOAINode
---@param sourceAttrID? number
function instance:setAttrLink(attrID, sourceNode, sourceAttrID) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setDependency(sourceNode) end

---Replaces an event's listener, which gets the instance first.
---@param eventID number
---@param callback? function
function instance:setListener(eventID, callback) end

---Places the pivot in the parent's space.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
function instance:setLoc(x, y, z) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setNodeLink(sourceNode) end

---Inherits another node's world matrix; nil ends that.
---@param parent? MOAINode
function instance:setParent(parent) end

---Sets the model point that lands on the location.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
function instance:setPiv(x, y, z) end

---Sets the degrees about x, y and z.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
function instance:setRot(x, y, z) end

---Sets the scale; y defaults to x.
---@param x? number # Default: 0
---@param y? number
---@param z? number # Default: 1
function instance:setScl(x, y, z) end

---Adds multiples of x to y and z.
---@param yx? number # Default: 0
---@param zx? number # Default: 0
function instance:setShearByX(yx, zx) end

---Adds multiples of y to x and z.
---@param xy? number # Default: 0
---@param zy? number # Default: 0
function instance:setShearByY(xy, zy) end

---Adds multiples of z to x and y.
---@param xz? number # Default: 0
---@param yz? number # Default: 0
function instance:setShearByZ(xz, yz) end

---Takes a point from the world, as of the last update.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param z? number # Default: 0
---@return number
---@return number
---@return number
function instance:worldToModel(x, y, z) end

---@class MOAITransform.Class : USLuaObject.Class
---@field ATTR_ROTATE_QUAT integer
---@field ATTR_TRANSLATE integer
---@field ATTR_WORLD_X_LOC integer
---@field ATTR_WORLD_X_SCL integer
---@field ATTR_WORLD_Y_LOC integer
---@field ATTR_WORLD_Y_SCL integer
---@field ATTR_WORLD_Z_LOC integer
---@field ATTR_WORLD_Z_ROT integer
---@field ATTR_WORLD_Z_SCL integer
---@field ATTR_X_LOC integer
---@field ATTR_X_PIV integer
---@field ATTR_X_ROT integer
---@field ATTR_X_SCL integer
---@field ATTR_Y_LOC integer
---@field ATTR_Y_PIV integer
---@field ATTR_Y_ROT integer
---@field ATTR_Y_SCL integer
---@field ATTR_Z_LOC integer
---@field ATTR_Z_PIV integer
---@field ATTR_Z_ROT integer
---@field ATTR_Z_SCL integer
---@field EVENT_UPDATE integer
---@field INHERIT_LOC integer
---@field INHERIT_TRANSFORM integer
---@field TRANSFORM_TRAIT integer
MOAITransform = {}

---Makes an instance.
---@return MOAITransform
function MOAITransform.new() end
