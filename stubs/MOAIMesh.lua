---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIMesh : MOAIDeck
local instance = {}

---Moai 1.6: replaces the vertex buffer's box.
---@param xMin number
---@param yMin number
---@param zMin number
---@param xMax number
---@param yMax number
---@param zMax number
function instance:setBounds(xMin, yMin, zMin, xMax, yMax, zMax) end

---Sets the order of the vertices; nil is as written.
---@param indexBuffer? MOAIIndexBuffer
function instance:setIndexBuffer(indexBuffer) end

---Sets the width of lines, in pixels.
---@param penWidth number
function instance:setPenWidth(penWidth) end

---Sets the size of points, in pixels.
---@param pointSize number
function instance:setPointSize(pointSize) end

---Chooses points, lines or triangles.
---@param primType number
function instance:setPrimType(primType) end

---Moai 1.6: draws only the first so many vertices or indices.
---@param count integer
function instance:setTotalElements(count) end

---Sets the vertices to draw and, as in Moai 1.6, their format.
---@param vertexBuffer? MOAIVertexBuffer
---@param format? any
function instance:setVertexBuffer(vertexBuffer, format) end

---@class MOAIMesh.Class : USLuaObject.Class
---@field GL_LINES integer
---@field GL_LINE_LOOP integer
---@field GL_LINE_STRIP integer
---@field GL_POINTS integer
---@field GL_TRIANGLES integer
---@field GL_TRIANGLE_FAN integer
---@field GL_TRIANGLE_STRIP integer
MOAIMesh = {}

---Makes an instance.
---@return MOAIMesh
function MOAIMesh.new() end
