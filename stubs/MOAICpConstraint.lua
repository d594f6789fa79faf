---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICpConstraint : MOAICpPrim
local instance = {}

---Returns the share of its error that a step corrects.
---@return number
function instance:getBiasCoef() end

---Returns the top speed at which it corrects its error.
---@return number
function instance:getMaxBias() end

---Returns the limit of its force.
---@return number
function instance:getMaxForce() end

---Sets the share of its error that a step corrects, from 0 to 1.
---@param bias number
function instance:setBiasCoef(bias) end

---Sets the top speed at which it corrects its error.
---@param bias number
function instance:setMaxBias(bias) end

---Limits its force.
---@param force number
function instance:setMaxForce(force) end

---@class MOAICpConstraint.Class : USLuaObject.Class
MOAICpConstraint = {}

---Refused: only the engine makes these.
function MOAICpConstraint.new() end

---Makes a spring that rests at the first angle less the second.
---@param first MOAICpBody
---@param second MOAICpBody
---@param restAngle number
---@param stiffness number
---@param damping number
---@return MOAICpConstraint?
function MOAICpConstraint.newDampedRotarySpring(first, second, restAngle, stiffness, damping) end

---Makes a spring between a point on each body.
---@param first MOAICpBody
---@param second MOAICpBody
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param restLength number
---@param stiffness number
---@param damping number
---@return MOAICpConstraint?
function MOAICpConstraint.newDampedSpring(first, second, x1, y1, x2, y2, restLength, stiffness, damping) end

---Holds ratio times the second angle, less the first, at the phase.
---@param first MOAICpBody
---@param second MOAICpBody
---@param phase number
---@param ratio number
---@return MOAICpConstraint?
function MOAICpConstraint.newGearJoint(first, second, phase, ratio) end

---Makes a point on the second body slide along a line on the first.
---@param first MOAICpBody
---@param second MOAICpBody
---@param gx1 number
---@param gy1 number
---@param gx2 number
---@param gy2 number
---@param ax number
---@param ay number
---@return MOAICpConstraint?
function MOAICpConstraint.newGrooveJoint(first, second, gx1, gy1, gx2, gy2, ax, ay) end

---Keeps a point on each body at their present distance.
---@param first MOAICpBody
---@param second MOAICpBody
---@param ax1 number
---@param ay1 number
---@param ax2 number
---@param ay2 number
---@return MOAICpConstraint?
function MOAICpConstraint.newPinJoint(first, second, ax1, ay1, ax2, ay2) end

---Makes a hinge at a point of the world, or between a point on each body.
---@param first MOAICpBody
---@param second MOAICpBody
---@param x number
---@param y number
---@param ax? number
---@param ay? number
---@return MOAICpConstraint?
function MOAICpConstraint.newPivotJoint(first, second, x, y, ax, ay) end

---Lets the second body turn one way only, in clicks of that angle.
---@param first MOAICpBody
---@param second MOAICpBody
---@param phase number
---@param ratchet number
---@return MOAICpConstraint?
function MOAICpConstraint.newRatchetJoint(first, second, phase, ratchet) end

---Keeps the second angle less the first within limits.
---@param first MOAICpBody
---@param second MOAICpBody
---@param min number
---@param max number
---@return MOAICpConstraint?
function MOAICpConstraint.newRotaryLimitJoint(first, second, min, max) end

---Holds the first body's spin less the second's at a rate.
---@param first MOAICpBody
---@param second MOAICpBody
---@param rate number
---@return MOAICpConstraint?
function MOAICpConstraint.newSimpleMotor(first, second, rate) end

---Keeps the distance of a point on each body within limits.
---@param first MOAICpBody
---@param second MOAICpBody
---@param ax1 number
---@param ay1 number
---@param ax2 number
---@param ay2 number
---@param min number
---@param max number
---@return MOAICpConstraint?
function MOAICpConstraint.newSlideJoint(first, second, ax1, ay1, ax2, ay2, min, max) end
