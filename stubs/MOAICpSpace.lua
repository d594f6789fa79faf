---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICpSpace : MOAIAction, MOAIDebugDrawable
local instance = {}

---Wakes the bodies that touch a shape.
---@param shape MOAICpShape
function instance:activateShapesTouchingShape(shape) end

---Returns the share of a velocity that is left after a second.
---@return number
function instance:getDamping() end

---Returns the gravity.
---@return number
---@return number
function instance:getGravity() end

---Returns the speed below which a body is idle.
---@return number
function instance:getIdleSpeedThreshold() end

---Returns the solver's passes in a step.
---@return integer
function instance:getIterations() end

---Returns the idle time after which bodies sleep.
---@return number
function instance:getSleepTimeThreshold() end

---Returns the space's own static body.
---@return MOAICpBody?
function instance:getStaticBody() end

---Adds one body, shape or constraint, taking it from any other space.
---@param prim MOAICpPrim
function instance:insertPrim(prim) end

---Updates a shape whose body has been moved.
---@param shape MOAICpShape
function instance:rehashShape(shape) end

---Updates the shapes of all static bodies.
function instance:rehashStatic() end

---Removes one body, shape or constraint.
---@param prim MOAICpPrim
function instance:removePrim(prim) end

---Has no effect: shapes are kept in a tree, which needs no sizes.
---@param dim number
---@param count number
function instance:resizeActiveHash(dim, count) end

---Has no effect: shapes are kept in a tree, which needs no sizes.
---@param dim number
---@param count number
function instance:resizeStaticHash(dim, count) end

---Calls handler(phase, a, b, arbiter) for two types, the lower first. It vetoes with false.
---@param collisionTypeA number
---@param collisionTypeB number
---@param mask? number # Default: 15
---@param handler? function
function instance:setCollisionHandler(collisionTypeA, collisionTypeB, mask, handler) end

---Sets the share of a velocity that is left after a second.
---@param damping number
function instance:setDamping(damping) end

---Sets the gravity, without waking any body.
---@param xGrav number
---@param yGrav number
function instance:setGravity(xGrav, yGrav) end

---Sets the speed below which a body is idle; 0 derives it from gravity.
---@param threshold number
function instance:setIdleSpeedThreshold(threshold) end

---Sets the solver's passes in a step.
---@param iterations integer
function instance:setIterations(iterations) end

---Sets the idle time after which bodies sleep; infinity is never.
---@param threshold number
function instance:setSleepTimeThreshold(threshold) end

---Returns a shape at a point, but no sensor.
---@param x number
---@param y number
---@param layers? number # Default: 4294967295
---@param group? number # Default: 0
---@return MOAICpShape?
function instance:shapeForPoint(x, y, layers, group) end

---Returns shape, fraction and normal of the first hit, but no sensor.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param layers? number # Default: 4294967295
---@param group? number # Default: 0
---@return MOAICpShape?
---@return number?
---@return number?
---@return number?
function instance:shapeForSegment(x1, y1, x2, y2, layers, group) end

---Returns every shape at a point.
---@param x number
---@param y number
---@param layers? number # Default: 4294967295
---@param group? number # Default: 0
---@return MOAICpShape ...
function instance:shapeListForPoint(x, y, layers, group) end

---Returns every shape whose bounds touch a rectangle.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
---@param layers? number # Default: 4294967295
---@param group? number # Default: 0
---@return MOAICpShape ...
function instance:shapeListForRect(xMin, yMin, xMax, yMax, layers, group) end

---Returns shape, fraction and normal of every hit.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param layers? number # Default: 4294967295
---@param group? number # Default: 0
---@return any ...
function instance:shapeListForSegment(x1, y1, x2, y2, layers, group) end

---@class MOAICpSpace.Class : MOAIAction.Class
---@field ALL integer
---@field BEGIN integer
---@field POST_SOLVE integer
---@field PRE_SOLVE integer
---@field SEPARATE integer
MOAICpSpace = {}

---Makes an instance.
---@return MOAICpSpace
function MOAICpSpace.new() end
