-- The test values of RFC 1321, FIPS 180 and RFC 2202, in each of LuaCrypto's forms.
-- origin: decided
local MD5, SHA1 = "900150983cd24fb0d6963f7d28e17f72", "a9993e364706816aba3e25717850c26c9cd0d89d"
local HMAC = "effcdf6ae5eb2fa2d27416d5f184df9c259a7c79"
print(require("crypto") == crypto, crypto.digest("md5", "abc") == MD5, crypto.evp.digest("SHA-1", "abc") == SHA1)
print(crypto.hex(crypto.digest("md5", "abc", true)) == MD5)

local digest = crypto.digest.new("sha1"):update("a")
local copy = digest:clone()
digest:reset()
print(copy:final("bc") == SHA1, digest:final("abc") == SHA1)

local hmac = crypto.hmac.new("sha1", "Jefe")
hmac:update("what do ya want ")
print(hmac:digest("for nothing?") == HMAC, crypto.hmac.digest("sha1", "what do ya want for nothing?", "Jefe") == HMAC)
for _, name in ipairs(crypto.list("digests")) do io.write(name, "=", #crypto.digest(name, "", true), ";") end
print()
print(pcall(crypto.digest, "rot13", ""))
print(select(2, pcall(function() return crypto.encrypt end)):match("Tuff.*"))
