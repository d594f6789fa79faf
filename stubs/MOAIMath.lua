---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIMath : USLuaObject.Singleton
MOAIMath = {}

---A real from 0 to 1, from 0 to one argument, or between two.
---@param first? number # Default: 1
---@param second? number
---@return number
function MOAIMath.randSFMT(first, second) end

---Restarts the sequence.
---@param seed? number # Default: 0
function MOAIMath.seedSFMT(seed) end
