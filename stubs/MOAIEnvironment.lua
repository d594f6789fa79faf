---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIEnvironment : USLuaObject.Singleton
---@field CONNECTION_TYPE_NONE integer
---@field CONNECTION_TYPE_WIFI integer
---@field CONNECTION_TYPE_WWAN integer
---@field EVENT_VALUE_CHANGED integer
---@field OS_BRAND_ANDROID string
---@field OS_BRAND_IOS string
---@field OS_BRAND_LINUX string
---@field OS_BRAND_OSX string
---@field OS_BRAND_UNAVAILABLE string
---@field OS_BRAND_WINDOWS string
---@field documentDirectory string # The game's own folder for saves, made at first use.
---@field horizontalResolution integer? # In pixels, once there is a window.
---@field osBrand string # One of the OS_BRAND constants.
---@field screenDpi integer? # The screen's density, if the host gives it.
---@field verticalResolution integer? # In pixels, once there is a window.
MOAIEnvironment = {}

---Returns a new random UUID.
---@return string
function MOAIEnvironment.generateGUID() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getAppDisplayName() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getAppID() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getAppVersion() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getCPUABI() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getCacheDirectory() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getCarrierISOCountryCode() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getCarrierMobileCountryCode() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getCarrierMobileNetworkCode() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getCarrierName() end

---Moai 0.x: returns the field, or CONNECTION_TYPE_NONE.
---@return integer
function MOAIEnvironment.getConnectionType() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getCountryCode() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getDevBrand() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getDevManufacturer() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getDevModel() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getDevName() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getDevProduct() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getDocumentDirectory() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getLanguageCode() end

---Returns an event's listener, or nil.
---@param eventID number
---@return function?
function MOAIEnvironment.getListener(eventID) end

---Returns twelve zeros: games are not told the real address.
---@return string
function MOAIEnvironment.getMACAddress() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getOSBrand() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getOSVersion() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getResourceDirectory() end

---Moai 0.x: returns the resolution, or 0, 0 if it is unknown.
---@return integer
---@return integer
function MOAIEnvironment.getScreenSize() end

---Moai 0.x: returns the field, or "UNKNOWN".
---@return string
function MOAIEnvironment.getUDID() end

---Moai 0.x: MOAIGfxDevice.getViewSize.
---@return integer
---@return integer
function MOAIEnvironment.getViewSize() end

---Moai 0.x: returns the field iosRetinaDisplay, or false.
---@return boolean
function MOAIEnvironment.isRetinaDisplay() end

---Replaces an event's listener.
---@param eventID number
---@param callback? function
function MOAIEnvironment.setListener(eventID, callback) end

---Stores a field and fires EVENT_VALUE_CHANGED.
---@param key string
---@param value? any
function MOAIEnvironment.setValue(key, value) end
