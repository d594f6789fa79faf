---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIHashWriter : MOAIStream
local instance = {}

---Closes the writer, and gives the digest.
---@return string?
function instance:close() end

---CRC-32 or Adler-32 as a number; 0 for the other algorithms.
---@return integer?
function instance:getChecksum() end

---The digest's bytes.
---@return string?
function instance:getHash() end

---The digest in base64.
---@return string?
function instance:getHashBase64() end

---Closes the writer, and gives the digest in hex.
---@return string?
function instance:getHashHex() end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openAdler32(target) end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openCRC32(target) end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openCRC32b(target) end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openMD5(target) end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openSHA1(target) end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openSHA224(target) end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openSHA256(target) end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openSHA384(target) end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openSHA512(target) end

---Starts this kind of hash; what is written also goes to `target`.
---@param target? MOAIStream
---@return boolean
function instance:openWhirlpool(target) end

---Makes the hash an HMAC; call it between opening and writing.
---@param key string
function instance:setHMACKey(key) end

---@class MOAIHashWriter.Class : USLuaObject.Class
---@field SEEK_CUR integer
---@field SEEK_END integer
---@field SEEK_SET integer
MOAIHashWriter = {}

---Makes an instance.
---@return MOAIHashWriter
function MOAIHashWriter.new() end
