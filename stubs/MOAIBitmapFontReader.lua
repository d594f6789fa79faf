---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIBitmapFontReader : MOAIFontReader
local instance = {}

---Cuts the glyphs of one size out of a picture with guide lines.
---@param filename string
---@param charCodes string
---@param points number
---@param dpi? number # Default: 72
function instance:loadPage(filename, charCodes, points, dpi) end

---@class MOAIBitmapFontReader.Class : USLuaObject.Class
MOAIBitmapFontReader = {}

---Makes an instance.
---@return MOAIBitmapFontReader
function MOAIBitmapFontReader.new() end
