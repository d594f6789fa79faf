---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIVertexFormat : USLuaObject
local instance = {}

---Appends an attribute of any kind.
---@param index number
---@param type number
---@param size number
---@param normalized? boolean # Default: false
function instance:declareAttribute(index, type, size, normalized) end

---Appends a colour of four components; integers are scaled to 0 to 1.
---@param index number
---@param type number
function instance:declareColor(index, type) end

---Appends the position, from which bounds are computed.
---@param index number
---@param type number
---@param size number
function instance:declareCoord(index, type, size) end

---Appends a normal of three components.
---@param index number
---@param type number
function instance:declareNormal(index, type) end

---Appends a texture coordinate.
---@param index number
---@param type number
---@param size number
function instance:declareUV(index, type, size) end

---Moai 1.6: returns the bytes of one vertex.
---@return integer
function instance:getVertexSize() end

---@class MOAIVertexFormat.Class : USLuaObject.Class
---@field GL_BYTE integer
---@field GL_FLOAT integer
---@field GL_SHORT integer
---@field GL_UNSIGNED_BYTE integer
---@field GL_UNSIGNED_SHORT integer
MOAIVertexFormat = {}

---Makes an instance.
---@return MOAIVertexFormat
function MOAIVertexFormat.new() end
