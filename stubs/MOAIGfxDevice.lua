---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIGfxDevice : USLuaObject.Singleton
---@field EVENT_RESIZE integer
MOAIGfxDevice = {}

---Returns the window's buffer.
---@return MOAIFrameBuffer
function MOAIGfxDevice.getFrameBuffer() end

---Returns an event's listener, or nil.
---@param eventID number
---@return function?
function MOAIGfxDevice.getListener(eventID) end

---Returns how many textures a shader can read at once.
---@return integer
function MOAIGfxDevice.getMaxTextureUnits() end

---Returns the size in pixels of the buffer being drawn, or of the window.
---@return integer
---@return integer
function MOAIGfxDevice.getViewSize() end

---Returns true once the window has opened.
---@return boolean
function MOAIGfxDevice.isProgrammable() end

---Sets the window's background to a colour or a MOAIColor.
---@param redOrColor? any
---@param green? number # Default: 0
---@param blue? number # Default: 0
---@param alpha? number # Default: 1
function MOAIGfxDevice.setClearColor(redOrColor, green, blue, alpha) end

---Before Moai 1.4: sets whether the window's depth is cleared each frame.
---@param clear? boolean # Default: false
function MOAIGfxDevice.setClearDepth(clear) end

---Sets and returns the texture shown in place of a missing one.
---@param source? any
---@param transform? number
---@return MOAIGfxState?
function MOAIGfxDevice.setDefaultTexture(source, transform) end

---Replaces an event's listener.
---@param eventID number
---@param callback? function
function MOAIGfxDevice.setListener(eventID, callback) end

---Sets the colour of MOAIDraw's shapes for the rest of this prop.
---@param r? number # Default: 1
---@param g? number # Default: 1
---@param b? number # Default: 1
---@param a? number # Default: 1
function MOAIGfxDevice.setPenColor(r, g, b, a) end

---Sets the width in pixels of MOAIDraw's lines for the rest of this layer.
---@param width? number # Default: 1
function MOAIGfxDevice.setPenWidth(width) end

---Sets the size in pixels of MOAIDraw's points for the rest of this layer.
---@param size? number # Default: 1
function MOAIGfxDevice.setPointSize(size) end

MOAIGfxMgr = MOAIGfxDevice
