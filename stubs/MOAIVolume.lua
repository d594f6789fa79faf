---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIVolume : MOAINode
local instance = {}

---Eases the volume to a value, in place of any running fade.
---@param goal number
---@param length? number # Default: 0
---@param mode? number # Default: 3
---@return MOAIEaseDriver?
function instance:fadeTo(goal, length, mode) end

---Returns the bus that it plays on, if any.
---@return MOAIUntzBus?
function instance:getBus() end

---Eases the volume by an amount.
---@param delta number
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveVolume(delta, length, mode) end

---Eases the volume to a value.
---@param goal number
---@param length? number # Default: 0
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekVolume(goal, length, mode) end

---Plays on a bus, whose volume multiplies its own.
---@param bus? MOAIUntzBus
function instance:setBus(bus) end

---Sets the volume, from 0 to 1.
---@param volume? number # Default: 0
function instance:setVolume(volume) end
