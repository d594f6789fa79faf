---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIFlock : MOAIAction
local instance = {}

---Makes the flock move a prop or transform, from a velocity.
---@param prop MOAITransform
---@param vx? number # Default: 0
---@param vy? number # Default: 0
function instance:addAgent(prop, vx, vy) end

---Adds a native behaviour, or changes its weight; 0 removes it.
---@param behavior number
---@param weight? number # Default: 1
function instance:addBehavior(behavior, weight) end

---The same for a function(agent, friends, enemies) that returns a steering.
---@param behavior function
---@param weight? number # Default: 1
function instance:addBehavior(behavior, weight) end

---Undoes setWrap.
function instance:clearWrap() end

---Returns an array of the props within a distance of a point.
---@param x number
---@param y number
---@param radius number
---@return MOAITransform[]
function instance:findAgents(x, y, radius) end

---Returns the number of agents.
---@return integer
function instance:getAgentCount() end

---Returns an agent's velocity.
---@param prop MOAITransform
---@return number
---@return number
function instance:getVelocity(prop) end

---Adds the function, and weight, that each script in a folder returns.
---@param folder string
---@return boolean?
---@return string?
function instance:loadBehaviors(folder) end

---Stops moving a prop.
---@param prop MOAITransform
function instance:removeAgent(prop) end

---Sets the greatest change of velocity in a second.
---@param acceleration number
function instance:setAcceleration(acceleration) end

---Sets the flock to flee or chase.
---@param enemies? MOAIFlock
function instance:setEnemies(enemies) end

---Sets whether props turn to point their x axis where they go.
---@param facing? boolean # Default: true
function instance:setFacing(facing) end

---Sets how far agents see friends, and enemies; by default twice as far.
---@param friendRadius number
---@param enemyRadius? number
function instance:setRadius(friendRadius, enemyRadius) end

---Sets the least and greatest speed.
---@param minSpeed number
---@param maxSpeed number
function instance:setSpeedRange(minSpeed, maxSpeed) end

---Sets an agent's velocity.
---@param prop MOAITransform
---@param vx number
---@param vy number
function instance:setVelocity(prop, vx, vy) end

---Brings agents that leave a rectangle back on its other side.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
function instance:setWrap(xMin, yMin, xMax, yMax) end

---@class MOAIFlock.Class : MOAIAction.Class
---@field ALIGN integer
---@field CHASE integer
---@field COHERE integer
---@field FLEE integer
---@field SEPARATE integer
MOAIFlock = {}

---Makes an instance.
---@return MOAIFlock
function MOAIFlock.new() end
