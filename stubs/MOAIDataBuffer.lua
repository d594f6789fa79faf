---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIDataBuffer : USLuaObject
local instance = {}

---Decodes a string of base64.
---@param data string
---@return string?
function instance.base64Decode(data) end

---The same on the buffer's bytes, which `data` replaces first.
---@param data? string
function instance.base64Decode(data) end

---Encodes a string as base64.
---@param data string
---@return string?
function instance.base64Encode(data) end

---The same on the buffer's bytes, which `data` replaces first.
---@param data? string
function instance.base64Encode(data) end

---Empties the buffer.
function instance:clear() end

---Compresses a string: raw by default, zlib with 15, gzip with 31.
---@param data string
---@param level? number # Default: 9
---@param windowBits? number # Default: -15
---@return string?
function instance.deflate(data, level, windowBits) end

---Compresses the buffer's bytes.
---@param level? number # Default: 9
---@param windowBits? number # Default: -15
function instance.deflate(level, windowBits) end

---The number of bytes.
---@return integer
function instance:getSize() end

---The bytes, as a string.
---@return string
function instance:getString() end

---Decodes a string of hex digits.
---@param data string
---@return string?
function instance.hexDecode(data) end

---The same on the buffer's bytes, which `data` replaces first.
---@param data? string
function instance.hexDecode(data) end

---Encodes a string as hex digits.
---@param data string
---@return string?
function instance.hexEncode(data) end

---The same on the buffer's bytes, which `data` replaces first.
---@param data? string
function instance.hexEncode(data) end

---Decompresses a string; 47 detects zlib and gzip.
---@param data string
---@param windowBits? number # Default: -15
---@return string?
function instance.inflate(data, windowBits) end

---Decompresses the buffer's bytes.
---@param windowBits? number # Default: -15
function instance.inflate(windowBits) end

---Reads a file; a failure keeps the old bytes.
---@param filename string
---@param mode? number # Default: 0
---@param windowBits? number # Default: -15
---@return boolean
function instance:load(filename, mode, windowBits) end

---Reads a file on a queue, then calls back with the buffer.
---@param filename string
---@param queue MOAITaskQueue
---@param callback? function
---@param mode? number # Default: 0
---@param inflateOnThread? boolean # Default: true
---@param windowBits? number # Default: -15
---@return MOAIDataIOTask?
function instance:loadAsync(filename, queue, callback, mode, inflateOnThread, windowBits) end

---Writes a file; a failure keeps the old file.
---@param filename string
---@return boolean
function instance:save(filename) end

---Writes the present bytes on a queue, then calls back with the buffer.
---@param filename string
---@param queue MOAITaskQueue
---@param callback? function
---@return MOAIDataIOTask?
function instance:saveAsync(filename, queue, callback) end

---Replaces the bytes.
---@param data string
function instance:setString(data) end

---@class MOAIDataBuffer.Class : USLuaObject.Class
---@field FORCE_INFLATE integer
---@field INFLATE_ON_EXT integer
---@field NO_INFLATE integer
MOAIDataBuffer = {}

---Decodes a string of base64.
---@param data string
---@return string?
function MOAIDataBuffer.base64Decode(data) end

---The same on the buffer's bytes, which `data` replaces first.
---@param data? string
function MOAIDataBuffer.base64Decode(data) end

---Encodes a string as base64.
---@param data string
---@return string?
function MOAIDataBuffer.base64Encode(data) end

---The same on the buffer's bytes, which `data` replaces first.
---@param data? string
function MOAIDataBuffer.base64Encode(data) end

---Compresses a string: raw by default, zlib with 15, gzip with 31.
---@param data string
---@param level? number # Default: 9
---@param windowBits? number # Default: -15
---@return string?
function MOAIDataBuffer.deflate(data, level, windowBits) end

---Compresses the buffer's bytes.
---@param level? number # Default: 9
---@param windowBits? number # Default: -15
function MOAIDataBuffer.deflate(level, windowBits) end

---Decodes a string of hex digits.
---@param data string
---@return string?
function MOAIDataBuffer.hexDecode(data) end

---The same on the buffer's bytes, which `data` replaces first.
---@param data? string
function MOAIDataBuffer.hexDecode(data) end

---Encodes a string as hex digits.
---@param data string
---@return string?
function MOAIDataBuffer.hexEncode(data) end

---The same on the buffer's bytes, which `data` replaces first.
---@param data? string
function MOAIDataBuffer.hexEncode(data) end

---Decompresses a string; 47 detects zlib and gzip.
---@param data string
---@param windowBits? number # Default: -15
---@return string?
function MOAIDataBuffer.inflate(data, windowBits) end

---Decompresses the buffer's bytes.
---@param windowBits? number # Default: -15
function MOAIDataBuffer.inflate(windowBits) end

---Makes an instance.
---@return MOAIDataBuffer
function MOAIDataBuffer.new() end

---Writes bytes as the text of a C array.
---@param data string
---@param name string
---@param columns? integer # Default: 12
---@return string
function MOAIDataBuffer.toCppHeader(data, name, columns) end

---The same for a buffer's bytes.
---@param data MOAIDataBuffer
---@param name string
---@param columns? integer # Default: 12
---@return string
function MOAIDataBuffer.toCppHeader(data, name, columns) end
