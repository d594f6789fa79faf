---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DWorld : MOAIAction, MOAIDebugDrawable
local instance = {}

---Adds a STATIC, KINEMATIC or DYNAMIC body.
---@param type number
---@param x? number # Default: 0
---@param y? number # Default: 0
---@return MOAIBox2DBody?
function instance:addBody(type, x, y) end

---Joins two points of the world with a rod, or above 0 Hz a spring.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@param anchorA_X number
---@param anchorA_Y number
---@param anchorB_X number
---@param anchorB_Y number
---@param frequencyHz? number # Default: 0
---@param dampingRatio? number # Default: 0
---@param collideConnected? boolean # Default: false
---@return MOAIBox2DDistanceJoint?
function instance:addDistanceJoint(bodyA, bodyB, anchorA_X, anchorA_Y, anchorB_X, anchorB_Y, frequencyHz, dampingRatio, collideConnected) end

---Brakes two bodies' motion against each other.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@param anchorX number
---@param anchorY number
---@param maxForce? number # Default: 0
---@param maxTorque? number # Default: 0
---@return MOAIBox2DFrictionJoint?
function instance:addFrictionJoint(bodyA, bodyB, anchorX, anchorY, maxForce, maxTorque) end

---Couples two revolute or prismatic joints.
---@param jointA MOAIBox2DJoint
---@param jointB MOAIBox2DJoint
---@param ratio number
---@return MOAIBox2DGearJoint?
function instance:addGearJoint(jointA, jointB, ratio) end

---Drives body B to an offset from body A.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@return MOAIBox2DMotorJoint?
function instance:addMotorJoint(bodyA, bodyB) end

---Drags the point of body B that is now under the target.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@param targetX number
---@param targetY number
---@param maxForce number
---@param frequencyHz? number # Default: 5
---@param dampingRatio? number # Default: 0.7
---@return MOAIBox2DMouseJoint?
function instance:addMouseJoint(bodyA, bodyB, targetX, targetY, maxForce, frequencyHz, dampingRatio) end

---Lets two bodies slide along an axis, without turning.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@param anchorX number
---@param anchorY number
---@param axisX number
---@param axisY number
---@return MOAIBox2DPrismaticJoint?
function instance:addPrismaticJoint(bodyA, bodyB, anchorX, anchorY, axisX, axisY) end

---Hangs two bodies from one rope over two fixed points.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@param groundAnchorA_X number
---@param groundAnchorA_Y number
---@param groundAnchorB_X number
---@param groundAnchorB_Y number
---@param anchorA_X number
---@param anchorA_Y number
---@param anchorB_X number
---@param anchorB_Y number
---@param ratio number
---@param lengthA number
---@param lengthB number
---@return MOAIBox2DPulleyJoint?
function instance:addPulleyJoint(bodyA, bodyB, groundAnchorA_X, groundAnchorA_Y, groundAnchorB_X, groundAnchorB_Y, anchorA_X, anchorA_Y, anchorB_X, anchorB_Y, ratio, lengthA, lengthB) end

---Hinges two bodies at a point.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@param anchorX number
---@param anchorY number
---@return MOAIBox2DRevoluteJoint?
function instance:addRevoluteJoint(bodyA, bodyB, anchorX, anchorY) end

---Limits the distance of two points, given on their bodies.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@param maxLength? number # Default: 1
---@param anchorAX? number # Default: 0
---@param anchorAY? number # Default: 0
---@param anchorBX? number # Default: 0
---@param anchorBY? number # Default: 0
---@param collideConnected? boolean # Default: false
---@return MOAIBox2DRopeJoint?
function instance:addRopeJoint(bodyA, bodyB, maxLength, anchorAX, anchorAY, anchorBX, anchorBY, collideConnected) end

---Fixes two bodies to each other.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@param anchorX number
---@param anchorY number
---@return MOAIBox2DWeldJoint?
function instance:addWeldJoint(bodyA, bodyB, anchorX, anchorY) end

---Mounts body B as a wheel that is sprung along an axis.
---@param bodyA MOAIBox2DBody
---@param bodyB MOAIBox2DBody
---@param anchorX number
---@param anchorY number
---@param axisX number
---@param axisY number
---@return MOAIBox2DWheelJoint?
function instance:addWheelJoint(bodyA, bodyB, anchorX, anchorY, axisX, axisY) end

---Returns what was set, in degrees a second.
---@return number
function instance:getAngularSleepTolerance() end

---Returns whether forces last one step.
---@return boolean
function instance:getAutoClearForces() end

---Returns the gravity.
---@return number
---@return number
function instance:getGravity() end

---Returns what was set.
---@return number
function instance:getLinearSleepTolerance() end

---Returns true, x, y and the fixture of the nearest hit, or false.
---@param p1x number
---@param p1y number
---@param p2x number
---@param p2y number
---@return boolean
---@return number?
---@return number?
---@return MOAIBox2DFixture?
function instance:getRayCast(p1x, p1y, p2x, p2y) end

---Returns what was set.
---@return number
function instance:getTimeToSleep() end

---Stores a value that has no effect on sleep.
---@param angularSleepTolerance? number # Default: 0
function instance:setAngularSleepTolerance(angularSleepTolerance) end

---Chooses whether forces last one step or add up for good.
---@param autoClearForces? boolean # Default: true
function instance:setAutoClearForces(autoClearForces) end

---Chooses whether fast bodies are kept from passing through static ones.
---@param continuous? boolean # Default: true
function instance:setContinuous(continuous) end

---Restores the default debug drawing, or turns it off.
---@param enable? boolean # Default: false
function instance:setDebugDrawEnabled(enable) end

---Chooses what a layer draws of the world, as a sum of DEBUG_DRAW flags.
---@param flags? number # Default: 19
function instance:setDebugDrawFlags(flags) end

---Sets the gravity, without waking any body.
---@param gravityX? number # Default: 0
---@param gravityY? number # Default: 0
function instance:setGravity(gravityX, gravityY) end

---Sets the solver's passes. An omitted count is kept.
---@param velocityIterations? integer
---@param positionIterations? integer
function instance:setIterations(velocityIterations, positionIterations) end

---Stores a value that has no effect on sleep.
---@param linearSleepTolerance? number # Default: 0
function instance:setLinearSleepTolerance(linearSleepTolerance) end

---Stores a value that has no effect on sleep.
---@param timeToSleep? number # Default: 0
function instance:setTimeToSleep(timeToSleep) end

---Sets the length of a unit in metres.
---@param unitsToMeters? number # Default: 1
function instance:setUnitsToMeters(unitsToMeters) end

---@class MOAIBox2DWorld.Class : MOAIAction.Class
---@field DEBUG_DRAW_BOUNDS integer
---@field DEBUG_DRAW_CENTERS integer
---@field DEBUG_DRAW_DEFAULT integer
---@field DEBUG_DRAW_JOINTS integer
---@field DEBUG_DRAW_PAIRS integer
---@field DEBUG_DRAW_SHAPES integer
MOAIBox2DWorld = {}

---Makes an instance.
---@return MOAIBox2DWorld
function MOAIBox2DWorld.new() end
