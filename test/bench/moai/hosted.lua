-- A host sends 2,000 pointer moves and 2,000 events with a payload through aku.h in every frame.
local common, stage = require "common", require "moai.stage"
local host = require "host_calls"

local sum = 0
host.addPointer()
MOAIInputMgr.bench.pointer:setCallback(function(x, y) sum = sum + x + y end)
MOAIEventMgr.addListener("score", function(score) sum = sum + score.points end)
function common.check() return sum end
stage.run(function() host.send(2000 * common.SCALE) end)
