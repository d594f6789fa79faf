---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIStream : USLuaObject
local instance = {}

---Completes the output, if any, and closes the stream.
function instance:close() end

---Passes on what has been written so far.
function instance:flush() end

---The cursor's place; nothing when closed.
---@return integer?
function instance:getCursor() end

---The number of bytes; nothing when closed.
---@return integer?
function instance:getLength() end

---Reads a string, by default to the end, and gives its size; nil, 0 if there is none.
---@param byteCount? integer
---@return string?
---@return integer
function instance:read(byteCount) end

---Reads numbers, nil where the data ran out, and then gives the bytes read.
---@param count? integer # Default: 1
---@return number ...
function instance:read16(count) end

---Reads numbers, nil where the data ran out, and then gives the bytes read.
---@param count? integer # Default: 1
---@return number ...
function instance:read32(count) end

---Reads numbers, nil where the data ran out, and then gives the bytes read.
---@param count? integer # Default: 1
---@return number ...
function instance:read8(count) end

---Reads numbers, nil where the data ran out, and then gives the bytes read.
---@param count? integer # Default: 1
---@return number ...
function instance:readDouble(count) end

---Reads numbers, nil where the data ran out, and then gives the bytes read.
---@param count? integer # Default: 1
---@return number ...
function instance:readFloat(count) end

---Reads the numbers of a format such as "u8,s16,f", then the bytes read.
---@param format string
---@return number ...
function instance:readFormat(format) end

---Reads numbers, nil where the data ran out, and then gives the bytes read.
---@param count? integer # Default: 1
---@return number ...
function instance:readU16(count) end

---Reads numbers, nil where the data ran out, and then gives the bytes read.
---@param count? integer # Default: 1
---@return number ...
function instance:readU32(count) end

---Reads numbers, nil where the data ran out, and then gives the bytes read.
---@param count? integer # Default: 1
---@return number ...
function instance:readU8(count) end

---Moves the cursor, unless it would leave the stream.
---@param offset? number # Default: 0
---@param mode? number # Default: 0
function instance:seek(offset, mode) end

---Writes a string, or its first `size` bytes, and gives the bytes written.
---@param bytes string
---@param size? integer
---@return integer?
function instance:write(bytes, size) end

---Writes numbers, and gives the bytes written.
---@param ... number
---@return integer?
function instance:write16(...) end

---Writes numbers, and gives the bytes written.
---@param ... number
---@return integer?
function instance:write32(...) end

---Writes numbers, and gives the bytes written.
---@param ... number
---@return integer?
function instance:write8(...) end

---Writes numbers, and gives the bytes written.
---@param ... number
---@return integer?
function instance:writeDouble(...) end

---Writes numbers, and gives the bytes written.
---@param ... number
---@return integer?
function instance:writeFloat(...) end

---Writes numbers in a format, and gives the bytes written.
---@param format string
---@param ... any
---@return integer?
function instance:writeFormat(format, ...) end

---Copies from another stream, by default to its end.
---@param stream MOAIStream
---@param size? integer
---@return integer?
function instance:writeStream(stream, size) end

---Writes numbers, and gives the bytes written.
---@param ... number
---@return integer?
function instance:writeU16(...) end

---Writes numbers, and gives the bytes written.
---@param ... number
---@return integer?
function instance:writeU32(...) end

---Writes numbers, and gives the bytes written.
---@param ... number
---@return integer?
function instance:writeU8(...) end
