-- origin: decided
-- stderr: the deflated data ends early
-- Damaged input is decoded as far as it goes, and a bad setting changes nothing.
local codec = MOAIDataBuffer
print("white space", codec.base64Decode(" YW\r\nJj\nZA =\n= "), codec.hexDecode("61 62\n63"))
print("no padding", codec.base64Decode("YWJjZA"), "canonical", codec.base64Encode("a"))
print("stray byte", codec.base64Decode("YWJj!ZGVm"), codec.hexDecode("6162zz63"), codec.hexDecode("616"))
local stored = codec.deflate("0123456789", 0)
print("cut short", codec.inflate(stored:sub(1, -5)))
local buffer = codec.new()
buffer:setString("kept")
buffer:deflate(12)
buffer:inflate(99)
print("bad setting", buffer:getString())
buffer:save("plain.gz")
buffer:setString("old")
print("not deflated", buffer:load("plain.gz", codec.FORCE_INFLATE, 31), buffer:getString())
codec.hexEncode(buffer)
print("either form on either table", buffer.hexDecode(buffer:getString()))
