---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIMesh : MOAIDeck
local instance = {}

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

---Sets the vertices to draw.
---@param vertexBuffer? MOAIVertexBuffer
function instance:setVertexBuffer(vertexBuffer) end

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
