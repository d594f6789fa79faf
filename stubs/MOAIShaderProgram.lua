---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIShaderProgram : USLuaObject
local instance = {}

---Stops a uniform from being sent.
---@param index number
function instance:clearUniform(index) end

---Gives a slot a uniform's name and type.
---@param index number
---@param name string
---@param type? number # Default: 2
---@param width? number # Default: 1
---@param count? number # Default: 1
function instance:declareUniform(index, name, type, width, count) end

---Gives a slot a float's name and first value.
---@param index number
---@param name string
---@param value? number # Default: 0
function instance:declareUniformFloat(index, name, value) end

---Gives a slot an int's name and first value.
---@param index number
---@param name string
---@param value? number # Default: 0
function instance:declareUniformInt(index, name, value) end

---Gives a slot a sampler's name and texture unit, counting from 1.
---@param index number
---@param name string
---@param textureUnit? number # Default: 1
function instance:declareUniformSampler(index, name, textureUnit) end

---Takes the GLSL text of the two stages.
---@param vertexSource string
---@param fragmentSource string
function instance:load(vertexSource, fragmentSource) end

---Makes slots for setGlobal.
---@param count? integer # Default: 0
function instance:reserveGlobals(count) end

---Moai 2.0: makes slots for setTexture.
---@param count? integer # Default: 0
function instance:reserveTextures(count) end

---Replaces the uniform slots with that many empty ones.
---@param count? integer # Default: 0
function instance:reserveUniforms(count) end

---Has the engine fill a uniform; the last two may come in either order.
---@param index number
---@param uniform number
---@param global number
function instance:setGlobal(index, uniform, global) end

---Moai 2.0: confirms that a deck's texture goes to the unit of its number.
---@param index integer
---@param texture number
---@param unit number
function instance:setTexture(index, texture, unit) end

---Names the attribute that reads a vertex slot, counting from 1.
---@param index number
---@param name string
function instance:setVertexAttribute(index, name) end

---@class MOAIShaderProgram.Class : USLuaObject.Class
---@field GLOBAL_MODEL_TO_CLIP_MTX integer
---@field GLOBAL_MODEL_TO_VIEW_MTX integer
---@field GLOBAL_MODEL_TO_WORLD_MTX integer
---@field GLOBAL_PEN_COLOR integer
---@field GLOBAL_VIEW_PROJ integer
---@field GLOBAL_WORLD integer
---@field GLOBAL_WORLD_TO_CLIP_MTX integer
---@field GLOBAL_WORLD_VIEW integer
---@field GLOBAL_WORLD_VIEW_PROJ integer
---@field UNIFORM_FLOAT integer
---@field UNIFORM_INDEX integer
---@field UNIFORM_INT integer
---@field UNIFORM_MATRIX_F4 integer
---@field UNIFORM_TYPE_FLOAT integer
---@field UNIFORM_TYPE_INT integer
---@field UNIFORM_VECTOR_F4 integer
---@field UNIFORM_WIDTH_MATRIX_4X4 integer
---@field UNIFORM_WIDTH_VEC_2 integer
---@field UNIFORM_WIDTH_VEC_3 integer
---@field UNIFORM_WIDTH_VEC_4 integer
MOAIShaderProgram = {}

---Makes an instance.
---@return MOAIShaderProgram
function MOAIShaderProgram.new() end
