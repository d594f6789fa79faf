---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIImage : USLuaObject
local instance = {}

---Repeats a rectangle's border one pixel outwards.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
function instance:bleedRect(xMin, yMin, xMax, yMax) end

---Whether another image has the same size and about the same share of each colour.
---@param other MOAIImage
---@return boolean
function instance:compare(other) end

---A new image in another format.
---@param colorFmt number
---@return MOAIImage?
function instance:convertColors(colorFmt) end

---Turns every pixel grey, keeping its alpha.
function instance:convertToGrayScale() end

---A new image with the same pixels.
---@return MOAIImage?
function instance:copy() end

---Copies a block of pixels from an image of the same format.
---@param source MOAIImage
---@param srcX number
---@param srcY number
---@param destX number
---@param destY number
---@param width number
---@param height number
function instance:copyBits(source, srcX, srcY, destX, destY, width, height) end

---Copies a rectangle from an image, scaling, mirroring and converting it.
---@param source MOAIImage
---@param srcXMin number
---@param srcYMin number
---@param srcXMax number
---@param srcYMax number
---@param destXMin number
---@param destYMin number
---@param destXMax? number
---@param destYMax? number
---@param filter? number # Default: 0
function instance:copyRect(source, srcXMin, srcYMin, srcXMax, srcYMax, destXMin, destYMin, destXMax, destYMax, filter) end

---Sets the pixels of a disc to one colour.
---@param x number
---@param y number
---@param radius number
---@param r? number # Default: 0
---@param g? number # Default: 0
---@param b? number # Default: 0
---@param a? number # Default: 0
function instance:fillCircle(x, y, radius, r, g, b, a) end

---Sets the pixels of a rectangle to one colour.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
---@param r? number # Default: 0
---@param g? number # Default: 0
---@param b? number # Default: 0
---@param a? number # Default: 0
function instance:fillRect(xMin, yMin, xMax, yMax, r, g, b, a) end

---A pixel as R + 2^8 G + 2^16 B + 2^24 A.
---@param x number
---@param y number
---@return integer
function instance:getColor32(x, y) end

---The COLOR_FMT_ constant of the pixels.
---@return integer
function instance:getFormat() end

---A pixel's four channels, from 0 to 1.
---@param x number
---@param y number
---@return number
---@return number
---@return number
---@return number
function instance:getRGBA(x, y) end

---The width and height in pixels.
---@return integer
---@return integer
function instance:getSize() end

---Makes the image this size, with every pixel zero.
---@param width integer
---@param height integer
---@param colorFmt? number # Default: 5
function instance:init(width, height, colorFmt) end

---Loads a PNG or JPEG file; on failure the image is 0 x 0.
---@param filename string
---@param transform? number # Default: 0
function instance:load(filename, transform) end

---Decodes a PNG or JPEG from a buffer; on failure the image is 0 x 0.
---@param buffer MOAIDataBuffer
---@param transform? number # Default: 0
function instance:loadFromBuffer(buffer, transform) end

---A new image, padded right and below to powers of two.
---@return MOAIImage?
function instance:padToPow2() end

---A new image, scaled to this size.
---@param width integer
---@param height integer
---@param filter? number # Default: 0
---@return MOAIImage?
function instance:resize(width, height, filter) end

---A new image of this rectangle, which is zero where it reaches outside.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
---@return MOAIImage?
function instance:resizeCanvas(xMin, yMin, xMax, yMax) end

---A new image of this size, cropped or padded right and below.
---@param width integer
---@param height integer
---@return MOAIImage?
function instance:resizeCanvas(width, height) end

---Sets a pixel from R + 2^8 G + 2^16 B + 2^24 A.
---@param x number
---@param y number
---@param color number
function instance:setColor32(x, y, color) end

---Sets a pixel from channels between 0 and 1.
---@param x number
---@param y number
---@param r number
---@param g number
---@param b number
---@param a? number # Default: 1
function instance:setRGBA(x, y, r, g, b, a) end

---Saves the image as a PNG file, creating missing folders.
---@param filename string
function instance:writePNG(filename) end

---@class MOAIImage.Class : USLuaObject.Class
---@field COLOR_FMT_A_8 integer
---@field COLOR_FMT_RGBA_4444 integer
---@field COLOR_FMT_RGBA_5551 integer
---@field COLOR_FMT_RGBA_8888 integer
---@field COLOR_FMT_RGB_565 integer
---@field COLOR_FMT_RGB_888 integer
---@field FILTER_LINEAR integer
---@field FILTER_NEAREST integer
---@field PIXEL_FMT_INDEX_4 integer
---@field PIXEL_FMT_INDEX_8 integer
---@field PIXEL_FMT_TRUECOLOR integer
---@field POW_TWO integer
---@field PREMULTIPLY_ALPHA integer
---@field QUANTIZE integer
---@field TRUECOLOR integer
MOAIImage = {}

---Makes an instance.
---@return MOAIImage
function MOAIImage.new() end
