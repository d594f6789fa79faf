---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAILayerBridge : MOAITransform
local instance = {}

---Does nothing, as in Moai.
---@param sourceTransform MOAITransformBase
---@param sourceLayer MOAILayer
---@param destLayer MOAILayer
function instance:init(sourceTransform, sourceLayer, destLayer) end

---@class MOAILayerBridge.Class : MOAITransform.Class
MOAILayerBridge = {}

---Makes an instance.
---@return MOAILayerBridge
function MOAILayerBridge.new() end

MOAILayerBridge2D = MOAILayerBridge
