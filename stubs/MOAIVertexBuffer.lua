---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIVertexBuffer : USLuaObject
local instance = {}

---Computes the bounds of the written vertices.
function instance:bless() end

---Moai 1.6: returns the least and the greatest x, y and z of the vertices.
---@param format? any
---@return number
---@return number
---@return number
---@return number
---@return number
---@return number
function instance:computeBounds(format) end

---Moai 1.6: returns the number of vertices written.
---@param format? any
---@return integer
function instance:countElements(format) end

---Drops the storage and the format.
function instance:release() end

---Empties the buffer and sets its size in bytes.
---@param size integer
function instance:reserve(size) end

---Empties the buffer and sets its size in vertices of its format.
---@param count integer
function instance:reserveVerts(count) end

---Empties the buffer, to be written again.
function instance:reset() end

---Sets the layout of a vertex.
---@param format? MOAIVertexFormat
function instance:setFormat(format) end

---Appends a colour as four bytes.
---@param r? number # Default: 1
---@param g? number # Default: 1
---@param b? number # Default: 1
---@param a? number # Default: 1
function instance:writeColor32(r, g, b, a) end

---Appends 32-bit floats.
---@param ... any
function instance:writeFloat(...) end

---Appends 16-bit integers.
---@param ... any
function instance:writeInt16(...) end

---Appends 32-bit integers.
---@param ... any
function instance:writeInt32(...) end

---Appends 8-bit integers.
---@param ... any
function instance:writeInt8(...) end

---@class MOAIVertexBuffer.Class : USLuaObject.Class
MOAIVertexBuffer = {}

---Makes an instance.
---@return MOAIVertexBuffer
function MOAIVertexBuffer.new() end
