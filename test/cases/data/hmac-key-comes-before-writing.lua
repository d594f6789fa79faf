-- origin: decided
-- tolerance: 0
-- stderr: the key must be set after opening and before writing
-- An HMAC takes any key, the empty one too, but only before the first write.
local writer = MOAIHashWriter.new()
writer:openMD5()
writer:setHMACKey("")
print("empty key", writer:getHashHex())
writer:openMD5()
writer:write("abc")
writer:setHMACKey("late")
print("late key", writer:getHashHex(), select("#", writer:write("closed")))
writer:openWhirlpool()
writer:setHMACKey("")
print("whirlpool", writer:getHashHex():sub(1, 32))
