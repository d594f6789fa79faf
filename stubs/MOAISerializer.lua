---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAISerializer : USLuaObject
local instance = {}

---Writes that chunk; a failure keeps the old file.
---@param filename string
function instance:exportToFile(filename) end

---A Lua chunk that returns copies of everything added.
---@return string
function instance:exportToString() end

---Adds a table or an object to the results.
---@param data any
function instance:serialize(data) end

---@class MOAISerializer.Class : USLuaObject.Class
MOAISerializer = {}

---Makes an instance.
---@return MOAISerializer
function MOAISerializer.new() end

---Writes such a chunk; a failure keeps the old file.
---@param filename string
---@param data any
function MOAISerializer.serializeToFile(filename, data) end

---A Lua chunk that returns a copy of a table or an object.
---@param data any
---@return string
function MOAISerializer.serializeToString(data) end
