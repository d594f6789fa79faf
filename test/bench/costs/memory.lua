-- Prints the resident bytes that each of 100,000 drawn sprites adds.
local common, stage = require "common", require "moai.stage"
local SPRITES = 100000
local function settle()
  for _ = 1, 3 do coroutine.yield() end
  local status = assert(io.open("/proc/self/status"))
  local kilobytes = status:read("*a"):match("VmRSS:%s*(%d+)")
  status:close()
  return kilobytes * 1024
end
MOAICoroutine.new():run(function()
  local deck = stage.deck()
  stage.sprite(deck, 0, 0)
  local before = settle()
  for _ = 1, SPRITES do stage.sprite(deck, common.random(-4000, 4000), common.random(-4000, 4000)) end
  print((settle() - before) / SPRITES)
end)
