---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAILogMgr : USLuaObject.Singleton
---@field LOG_ERROR integer
---@field LOG_NONE integer
---@field LOG_STATUS integer
---@field LOG_WARNING integer
---@field MOAIAction_Profile_PSFF integer
---@field MOAIBox2DBody_InvalidVertexCount_D integer
---@field MOAIBox2DBody_MissingInstance integer
---@field MOAIBox2DFixture_MissingInstance integer
---@field MOAIBox2DJoint_MissingInstance integer
---@field MOAIBox2DWorld_IsLocked integer
---@field MOAIGfxDevice_OpenGLError_S integer
---@field MOAIGfxResource_MissingDevice integer
---@field MOAINode_AttributeNotFound integer
---@field MOAIShader_ShaderInfoLog_S integer
---@field MOAITexture_MemoryUse_SDFS integer
---@field MOAITexture_NoFramebuffer integer
---@field MOAITexture_NonPowerOfTwo_SDD integer
---@field MOAI_BadCast_DS integer
---@field MOAI_FileNotFound_S integer
---@field MOAI_FunctionDeprecated_S integer
---@field MOAI_IndexNoReserved integer
---@field MOAI_IndexOutOfRange_DDD integer
---@field MOAI_NewIsUnsupported integer
---@field MOAI_ParamTypeMismatch integer
---@field MOAI_ParamTypeMismatch_DSS integer
MOAILogMgr = {}

---Sends the engine's messages to standard error again.
function MOAILogMgr.closeFile() end

---Returns whether the engine was built with assertions.
---@return boolean
function MOAILogMgr.isDebugBuild() end

---Writes text to standard error as it is, whatever the level and the log file.
---@param message string
function MOAILogMgr.log(message) end

---Empties a file and sends the engine's messages there.
---@param filename string
function MOAILogMgr.openFile(filename) end

---Rewords one of the engine's messages; empty text silences it.
---@param messageID number
---@param text? string # Default: ""
---@param level? number # Default: 3
function MOAILogMgr.registerLogMessage(messageID, text, level) end

---Hides the engine's messages above a level.
---@param logLevel? number # Default: 0
function MOAILogMgr.setLogLevel(logLevel) end

---With false, methods treat their required arguments as optional.
---@param check? boolean # Default: false
function MOAILogMgr.setTypeCheckLuaParams(check) end
