---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIFont : USLuaObject
local instance = {}

---Returns the pixel size that a style of size 0 uses.
---@return number
function instance:getDefaultSize() end

---Returns the absolute path of the font file, or an empty string.
---@return string
function instance:getFilename() end

---Returns the flags.
---@return integer
function instance:getFlags() end

---Returns a new image of the glyphs made so far, for baking the font.
---@return MOAIImage?
function instance:getImage() end

---Returns the pixel size that a style of size 0 uses.
---@return number
function instance:getScale() end

---Names the TrueType or OpenType file that glyphs are made from.
---@param filename string
function instance:load(filename) end

---Loads a BMFont text file, with its page files or an array of textures.
---@param filename string
---@param textures? table
function instance:loadFromBMFont(filename, textures) end

---Calls load, then preloadGlyphs if it has characters and a size.
---@param filename string
---@param charCodes? string
---@param points? number
---@param dpi? number # Default: 72
function instance:loadFromTTF(filename, charCodes, points, dpi) end

---Makes glyphs now, instead of when a text first needs them.
---@param charCodes string
---@param points number
---@param dpi? number # Default: 72
function instance:preloadGlyphs(charCodes, points, dpi) end

---Applies kerning to the glyphs of one size, or of all.
---@param points? number
---@param dpi? number # Default: 72
function instance:rebuildKerningTables(points, dpi) end

---Replaces the textures that hold the glyphs.
---@param cache? MOAIGlyphCacheBase
function instance:setCache(cache) end

---Sets the size that a style of size 0 uses.
---@param points number
---@param dpi? number # Default: 72
function instance:setDefaultSize(points, dpi) end

---Sets the font for the characters that this one lacks.
---@param font? MOAIFont
function instance:setFallback(font) end

---Sets whether glyphs made from now on are kerned: FONT_AUTOLOAD_KERNING or 0.
---@param flags? number # Default: 1
function instance:setFlags(flags) end

---Gives a baked font its glyphs. The font must have a static cache, or none.
---@param image MOAIImage
function instance:setImage(image) end

---Replaces what makes the glyphs.
---@param reader? MOAIFontReader
function instance:setReader(reader) end

---@class MOAIFont.Class : USLuaObject.Class
---@field DEFAULT_FLAGS integer
---@field FONT_AUTOLOAD_KERNING integer
MOAIFont = {}

---Returns the font that is built into the engine.
---@return MOAIFont
function MOAIFont.getDefault() end

---Makes an instance.
---@return MOAIFont
function MOAIFont.new() end
