-- AGENTS agents that separate, align and cohere.
local flock = require "flock.scene"(tonumber(os.getenv("AGENTS")))
flock:addBehavior(MOAIFlock.SEPARATE, 1)
flock:addBehavior(MOAIFlock.ALIGN, 1)
flock:addBehavior(MOAIFlock.COHERE, 0.5)
