---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITextStyle : MOAINode
local instance = {}

---Returns red, green, blue and alpha.
---@return number
---@return number
---@return number
---@return number
function instance:getColor() end

---Returns the font, if any.
---@return MOAIFont?
function instance:getFont() end

---Returns the scale.
---@return number
function instance:getScale() end

---Returns the size in pixels.
---@return number
function instance:getSize() end

---Sets the colour, which is kept at 8 bits a channel.
---@param r number
---@param g number
---@param b number
---@param a? number # Default: 1
function instance:setColor(r, g, b, a) end

---Sets the font.
---@param font? MOAIFont
function instance:setFont(font) end

---Scales the glyphs without making them at another size.
---@param scale? number # Default: 1
function instance:setScale(scale) end

---Sets the size to points * dpi / 72 pixels; 0 is the font's default size.
---@param points number
---@param dpi? number # Default: 72
function instance:setSize(points, dpi) end

---@class MOAITextStyle.Class : USLuaObject.Class
MOAITextStyle = {}

---Makes an instance.
---@return MOAITextStyle
function MOAITextStyle.new() end
