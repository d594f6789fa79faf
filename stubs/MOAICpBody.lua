---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICpBody : MOAITransformBase, MOAICpPrim
local instance = {}

---Wakes the body and its group.
function instance:activate() end

---Makes a circle, to be inserted.
---@param radius number
---@param x? number # Default: 0
---@param y? number # Default: 0
---@return MOAICpShape?
function instance:addCircle(radius, x, y) end

---Makes a polygon from a flat list of x and y, convex and clockwise.
---@param polygon table
---@return MOAICpShape?
function instance:addPolygon(polygon) end

---Makes a rectangle, to be inserted.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return MOAICpShape?
function instance:addRect(x1, y1, x2, y2) end

---Makes a line with round ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param radius? number # Default: 0
---@return MOAICpShape?
function instance:addSegment(x1, y1, x2, y2, radius) end

---Adds a lasting force, at an offset along the world's axes.
---@param fx number
---@param fy number
---@param rx? number # Default: 0
---@param ry? number # Default: 0
function instance:applyForce(fx, fy, rx, ry) end

---Strikes at an offset along the world's axes.
---@param jx number
---@param jy number
---@param rx? number # Default: 0
---@param ry? number # Default: 0
function instance:applyImpulse(jx, jy, rx, ry) end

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

---Returns the spin in radians a second.
---@return number
function instance:getAngVel() end

---Returns the angle in radians.
---@return number
function instance:getAngle() end

---Returns an attribute's value, or 0 if it is no number.
---@param attrID number
---@return number
function instance:getAttr(attrID) end

---Returns the node and attribute that feed an attribute.
---@param attrID number
---@return MOAINode?
---@return integer?
function instance:getAttrLink(attrID) end

---Returns the force.
---@return number
---@return number
function instance:getForce() end

---Returns an event's listener, or nil.
---@param eventID number
---@return function?
function instance:getListener(eventID) end

---Returns the mass.
---@return number
function instance:getMass() end

---Returns the moment of inertia.
---@return number
function instance:getMoment() end

---Returns the position.
---@return number
---@return number
function instance:getPos() end

---Returns the cosine and sine of the angle.
---@return number
---@return number
function instance:getRot() end

---Returns the torque.
---@return number
function instance:getTorque() end

---Returns the velocity.
---@return number
---@return number
function instance:getVel() end

---Returns whether no space moves it.
---@return boolean
function instance:isRogue() end

---Returns whether it sleeps.
---@return boolean
function instance:isSleeping() end

---Returns whether it is static.
---@return boolean
function instance:isStatic() end

---Converts a point on the body to the world.
---@param rx number
---@param ry number
---@return number
---@return number
function instance:localToWorld(rx, ry) end

---Eases an attribute by an amount.
---@param attrID number
---@param delta number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveAttr(attrID, delta, length, mode) end

---Clears the force and the torque.
function instance:resetForces() end

---Marks the node and its dependents for the node phase.
function instance:scheduleUpdate() end

---Eases an attribute to a goal.
---@param attrID number
---@param goal number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekAttr(attrID, goal, length, mode) end

---Sets the spin in radians a second.
---@param angvel number
function instance:setAngVel(angvel) end

---Sets the angle in radians.
---@param angle number
function instance:setAngle(angle) end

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

---Sets the force, which lasts until it is reset.
---@param forcex number
---@param forcey number
function instance:setForce(forcex, forcey) end

---Replaces an event's listener, which gets the instance first.
---@param eventID number
---@param callback? function
function instance:setListener(eventID, callback) end

---Sets the mass, which may be infinite.
---@param mass number
function instance:setMass(mass) end

---Sets the moment, which may be infinite.
---@param moment number
function instance:setMoment(moment) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setNodeLink(sourceNode) end

---Sets the position.
---@param x number
---@param y number
function instance:setPos(x, y) end

---Has the body, or also its shapes, removed when a step ends.
---@param flag number
function instance:setRemoveFlag(flag) end

---Sets the torque, which lasts until it is reset.
---@param torque number
function instance:setTorque(torque) end

---Sets the velocity.
---@param x number
---@param y number
function instance:setVel(x, y) end

---Puts it to sleep.
function instance:sleep() end

---Puts it to sleep, to wake together with a sleeping body.
---@param group? MOAICpBody
function instance:sleepWithGroup(group) end

---Converts a point of the world to the body.
---@param ax number
---@param ay number
---@return number
---@return number
function instance:worldToLocal(ax, ay) end

---@class MOAICpBody.Class : USLuaObject.Class
---@field ATTR_WORLD_X_LOC integer
---@field ATTR_WORLD_X_SCL integer
---@field ATTR_WORLD_Y_LOC integer
---@field ATTR_WORLD_Y_SCL integer
---@field ATTR_WORLD_Z_LOC integer
---@field ATTR_WORLD_Z_ROT integer
---@field ATTR_WORLD_Z_SCL integer
---@field EVENT_UPDATE integer
---@field NONE integer
---@field REMOVE_BODY integer
---@field REMOVE_BODY_AND_SHAPES integer
---@field TRANSFORM_TRAIT integer
MOAICpBody = {}

---Makes a body, to be inserted.
---@param mass? number # Default: 1
---@param moment? number # Default: 1
---@return MOAICpBody?
function MOAICpBody.new(mass, moment) end

---Makes a body that nothing moves.
---@return MOAICpBody?
function MOAICpBody.newStatic() end
