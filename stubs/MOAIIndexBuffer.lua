---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIIndexBuffer : MOAIGfxResource
local instance = {}

---Drops the indices.
function instance:release() end

---Replaces the indices with that many, each naming the first vertex.
---@param count integer
function instance:reserve(count) end

---Sets one index; both numbers count from 1.
---@param index number
---@param vertex number
function instance:setIndex(index, vertex) end

---@class MOAIIndexBuffer.Class : USLuaObject.Class
MOAIIndexBuffer = {}

---Makes an instance.
---@return MOAIIndexBuffer
function MOAIIndexBuffer.new() end
