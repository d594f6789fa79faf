---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBox2DFixture : MOAIBox2DPrim
local instance = {}

---Takes the fixture off its body, and recomputes the body's mass.
function instance:destroy() end

---Returns the body that carries it.
---@return MOAIBox2DBody?
function instance:getBody() end

---Returns category, mask and group.
---@return integer
---@return integer
---@return integer
function instance:getFilter() end

---Calls handler(phase, fixture, other, arbiter) in these phases and for these categories.
---@param handler function
---@param phaseMask? number # Default: 15
---@param categoryMask? number # Default: 65535
function instance:setCollisionHandler(handler, phaseMask, categoryMask) end

---Sets the mass of a square unit. It counts from the next resetMassData.
---@param density number
function instance:setDensity(density) end

---Chooses what it collides with. An omitted group is kept.
---@param categoryBits number
---@param maskBits? number # Default: 65535
---@param groupIndex? number
function instance:setFilter(categoryBits, maskBits, groupIndex) end

---Sets the friction of new contacts.
---@param friction number
function instance:setFriction(friction) end

---Sets how much new contacts bounce, from 0 to 1.
---@param restitution number
function instance:setRestitution(restitution) end

---Makes it report contacts without blocking.
---@param isSensor? boolean # Default: true
function instance:setSensor(isSensor) end

---@class MOAIBox2DFixture.Class : USLuaObject.Class
MOAIBox2DFixture = {}

---Refused: only the engine makes these.
function MOAIBox2DFixture.new() end
