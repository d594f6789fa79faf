---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DBody : MOAITransformBase, MOAIBox2DPrim
local instance = {}

---Adds connected edges from a flat list of x and y.
---@param verts table
---@param closeChain? boolean # Default: false
---@return MOAIBox2DFixture?
function instance:addChain(verts, closeChain) end

---Adds a circle.
---@param x number
---@param y number
---@param radius number
---@return MOAIBox2DFixture?
function instance:addCircle(x, y, radius) end

---Adds an edge for every four numbers, and returns an array of them.
---@param verts table
---@return MOAIBox2DFixture[]
function instance:addEdges(verts) end

---Adds the convex hull of up to 8 points, from a flat list of x and y.
---@param verts table
---@return MOAIBox2DFixture?
function instance:addPolygon(verts) end

---Adds a rectangle, turned about its centre by radians.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
---@param angle? number # Default: 0
---@return MOAIBox2DFixture?
function instance:addRect(xMin, yMin, xMax, yMax, angle) end

---Changes the spin at once.
---@param angularImpulse number
---@param wake? boolean # Default: true
function instance:applyAngularImpulse(angularImpulse, wake) end

---Pushes at a point of the world, during the next step.
---@param forceX number
---@param forceY number
---@param pointX? number # Default: 0
---@param pointY? number # Default: 0
---@param wake? boolean # Default: true
function instance:applyForce(forceX, forceY, pointX, pointY, wake) end

---Strikes at a point of the world.
---@param impulseX number
---@param impulseY number
---@param pointX? number # Default: 0
---@param pointY? number # Default: 0
---@param wake? boolean # Default: true
function instance:applyLinearImpulse(impulseX, impulseY, pointX, pointY, wake) end

---Twists during the next step.
---@param torque? number # Default: 0
---@param wake? boolean # Default: true
function instance:applyTorque(torque, wake) end

---Removes an attribute's link; the value stays.
---@param attrID number
function instance:clearAttrLink(attrID) end

---Removes a dependency made by setNodeLink.
---@param sourceNode MOAINode
function instance:clearDependency(sourceNode) end

---Removes a dependency made by setNodeLink.
---@param sourceNode MOAINode
function instance:clearNodeLink(sourceNode) end

---Takes the body out of its world, with its fixtures and joints.
function instance:destroy() end

---Updates the node now, after its marked sources.
function instance:forceUpdate() end

---Returns the angle in degrees, counting whole turns.
---@return number
function instance:getAngle() end

---Returns the spin in degrees a second.
---@return number
function instance:getAngularVelocity() end

---Returns an attribute's value, or 0 if it is no number.
---@param attrID number
---@return number
function instance:getAttr(attrID) end

---Returns the node and attribute that feed an attribute.
---@param attrID number
---@return MOAINode?
---@return integer?
function instance:getAttrLink(attrID) end

---Returns how strongly gravity acts on it.
---@return number
function instance:getGravityScale() end

---Returns the inertia about the body's origin.
---@return number
function instance:getInertia() end

---Returns the velocity of the centre of mass.
---@return number
---@return number
function instance:getLinearVelocity() end

---Returns an event's listener, or nil.
---@param eventID number
---@return function?
function instance:getListener(eventID) end

---Returns the centre of mass on the body.
---@return number
---@return number
function instance:getLocalCenter() end

---Returns the mass; 0 unless the body is dynamic.
---@return number
function instance:getMass() end

---Returns the body's origin in the world.
---@return number
---@return number
function instance:getPosition() end

---Returns the centre of mass in the world.
---@return number
---@return number
function instance:getWorldCenter() end

---Returns whether it takes part in the simulation.
---@return boolean
function instance:isActive() end

---Returns false while it sleeps.
---@return boolean
function instance:isAwake() end

---Returns whether it is a bullet.
---@return boolean
function instance:isBullet() end

---Returns whether it cannot be spun.
---@return boolean
function instance:isFixedRotation() end

---Eases an attribute by an amount.
---@param attrID number
---@param delta number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveAttr(attrID, delta, length, mode) end

---Recomputes the mass from the fixtures' densities.
function instance:resetMassData() end

---Marks the node and its dependents for the node phase.
function instance:scheduleUpdate() end

---Eases an attribute to a goal.
---@param attrID number
---@param goal number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekAttr(attrID, goal, length, mode) end

---Takes it out of the simulation or puts it back.
---@param active? boolean # Default: false
function instance:setActive(active) end

---Sets how fast the spin dies down.
---@param damping number
function instance:setAngularDamping(damping) end

---Sets the spin in degrees a second.
---@param omega? number # Default: 0
function instance:setAngularVelocity(omega) end

---Sets an attribute and removes its link.
---@param attrID number
---@param value number
function instance:setAttr(attrID, value) end

---Makes an attribute follow one of another node, by default the same.
---@param attrID number
---@param sourceNode MOAINode
---@param sourceAttrID? number
function instance:setAttrLink(attrID, sourceNode, sourceAttrID) end

---Wakes it, or stops it and puts it to sleep.
---@param awake? boolean # Default: true
function instance:setAwake(awake) end

---Keeps it from passing through other dynamic bodies at high speed.
---@param bullet? boolean # Default: true
function instance:setBullet(bullet) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setDependency(sourceNode) end

---Keeps it from being spun, and recomputes its mass.
---@param fixedRotation? boolean # Default: true
function instance:setFixedRotation(fixedRotation) end

---Sets how strongly gravity acts on it.
---@param gravityScale? number # Default: 1
function instance:setGravityScale(gravityScale) end

---Sets how fast the velocity dies down.
---@param damping? number # Default: 0
function instance:setLinearDamping(damping) end

---Sets the velocity of the centre of mass.
---@param velocityX? number # Default: 0
---@param velocityY? number # Default: 0
function instance:setLinearVelocity(velocityX, velocityY) end

---Replaces an event's listener, which gets the instance first.
---@param eventID number
---@param callback? function
function instance:setListener(eventID, callback) end

---Overrides the mass until it is recomputed.
---@param mass number
---@param I? number
---@param centerX? number
---@param centerY? number
function instance:setMassData(mass, I, centerX, centerY) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setNodeLink(sourceNode) end

---Places the body, without waking it.
---@param positionX? number # Default: 0
---@param positionY? number # Default: 0
---@param angle? number # Default: 0
function instance:setTransform(positionX, positionY, angle) end

---Makes it STATIC, KINEMATIC or DYNAMIC.
---@param type number
function instance:setType(type) end

---@class MOAIBox2DBody.Class : USLuaObject.Class
---@field ATTR_WORLD_X_LOC integer
---@field ATTR_WORLD_X_SCL integer
---@field ATTR_WORLD_Y_LOC integer
---@field ATTR_WORLD_Y_SCL integer
---@field ATTR_WORLD_Z_LOC integer
---@field ATTR_WORLD_Z_ROT integer
---@field ATTR_WORLD_Z_SCL integer
---@field DYNAMIC integer
---@field EVENT_UPDATE integer
---@field KINEMATIC integer
---@field STATIC integer
---@field TRANSFORM_TRAIT integer
MOAIBox2DBody = {}

---Refused: only the engine makes these.
function MOAIBox2DBody.new() end
