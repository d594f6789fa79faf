-- The digests and HMACs of LuaCrypto 0.2 and 0.3, on MOAIHashWriter.
local error, ipairs, pairs, setmetatable, tostring, type = error, ipairs, pairs, setmetatable, tostring, type
local newWriter, sort = MOAIHashWriter.new, table.sort

local OPENERS = {
  md5 = "openMD5",
  sha1 = "openSHA1",
  sha224 = "openSHA224",
  sha256 = "openSHA256",
  sha384 = "openSHA384",
  sha512 = "openSHA512",
  whirlpool = "openWhirlpool",
}

---@param value any
---@param what string
---@return string
local function checkText(value, what)
  if type(value) == "string" or type(value) == "number" then return tostring(value) end
  error(("crypto: the %s must be a string, got %s"):format(what, type(value)), 0)
end

---@param bytes string
---@return string
local function hex(bytes)
  return (checkText(bytes, "data"):gsub(".", function(byte) return ("%02x"):format(byte:byte()) end))
end

--- It keeps the pieces and hashes them in `final`, since a MOAIHashWriter cannot be cloned.
---@class crypto.Digest
---@field private opener string
---@field private key string?
---@field private pieces string[]
local Digest = {}
Digest.__index = Digest

---@param algorithm string
---@param key string?
---@return crypto.Digest
local function newDigest(algorithm, key)
  local opener = OPENERS[checkText(algorithm, "digest type"):lower():gsub("-", "")]
  if not opener then error(("crypto: invalid digest type '%s'"):format(algorithm), 0) end
  return setmetatable({ opener = opener, key = key, pieces = {} }, Digest)
end

---@param data string
---@return crypto.Digest self
function Digest:update(data)
  self.pieces[#self.pieces + 1] = checkText(data, "data")
  return self
end

function Digest:reset()
  self.pieces = {}
end

---@return crypto.Digest
function Digest:clone()
  local copy = setmetatable({ opener = self.opener, key = self.key, pieces = {} }, Digest)
  for index, piece in ipairs(self.pieces) do copy.pieces[index] = piece end
  return copy
end

---@param data string? a last piece
---@param raw boolean? bytes in place of hex digits
---@return string
function Digest:final(data, raw)
  if data then self:update(data) end
  local writer = newWriter()
  writer[self.opener](writer)
  if self.key then writer:setHMACKey(self.key) end
  for _, piece in ipairs(self.pieces) do writer:write(piece) end
  local digest = writer:close()
  return raw and digest or hex(digest)
end

Digest.digest = Digest.final

local evp, hmac = {}, {}

---@param algorithm string
---@return crypto.Digest
function evp.new(algorithm)
  return newDigest(algorithm)
end

---@param algorithm string
---@param data string
---@param raw boolean?
---@return string
function evp.digest(algorithm, data, raw)
  return newDigest(algorithm):update(data):final(nil, raw)
end

---@param algorithm string
---@param key string
---@return crypto.Digest
function hmac.new(algorithm, key)
  return newDigest(algorithm, checkText(key, "key"))
end

---@param algorithm string
---@param data string
---@param key string
---@param raw boolean?
---@return string
function hmac.digest(algorithm, data, key, raw)
  return hmac.new(algorithm, key):update(data):final(nil, raw)
end

local crypto = { evp = evp, hmac = hmac, hex = hex }
crypto.digest = setmetatable({ new = evp.new }, { __call = function(_, ...) return evp.digest(...) end })

---@param kind "digests"|"ciphers"
---@return string[]
function crypto.list(kind)
  local names = {}
  for name in pairs(kind == "digests" and OPENERS or {}) do names[#names + 1] = name end
  sort(names)
  return names
end

local LEFT_OUT = " decrypt encrypt open pkey rand seal sign verify x509_ca x509_cert "
setmetatable(crypto, {
  __index = function(_, name)
    if not LEFT_OUT:find(" " .. tostring(name) .. " ", 1, true) then return nil end
    error(("Tuff leaves out crypto.%s: only digests and HMACs are there"):format(name), 2)
  end,
})

_G.crypto = crypto
package.loaded.crypto = crypto
