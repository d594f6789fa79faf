---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICp : USLuaObject.Singleton
---@field INFINITY number
MOAICp = {}

---Returns the share of an overlap that a step corrects.
---@return number
function MOAICp.getBiasCoefficient() end

---Returns the overlap that is left uncorrected.
---@return number
function MOAICp.getCollisionSlop() end

---Returns for how many steps an ended contact is remembered.
---@return integer
function MOAICp.getContactPersistence() end

---Sets the share of an overlap that a step corrects.
---@param bias number
function MOAICp.setBiasCoefficient(bias) end

---Sets the overlap that is left uncorrected.
---@param slop number
function MOAICp.setCollisionSlop(slop) end

---Sets for how many steps an ended contact is remembered.
---@param persistence integer
function MOAICp.setContactPersistence(persistence) end
