---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIInputMgr : USLuaObject.Singleton
---@field configuration string # Names the host's set of devices.
---@field device MOAIInputDevice|{ keyboard: MOAIKeyboardSensor, mouseLeft: MOAIButtonSensor, mouseMiddle: MOAIButtonSensor, mouseRight: MOAIButtonSensor, mouseWheel: MOAIWheelSensor, pointer: MOAIPointerSensor, touch: MOAITouchSensor } # Declared by the host.
MOAIInputMgr = {}
