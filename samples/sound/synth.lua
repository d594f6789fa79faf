-- Makes the sample's sounds from sine waves, so that it needs no files.
local synth = {}

local RATE = 44100
local TURN = 2 * math.pi

---@param seconds number
---@param wave fun(time: number): number
---@return MOAIUntzSound
local function record(seconds, wave)
  local samples = {}
  for frame = 1, seconds * RATE do
    samples[frame] = wave((frame - 1) / RATE)
  end
  local buffer = MOAIUntzSampleBuffer.new()
  buffer:prepareBuffer(1, #samples, RATE)
  buffer:setData(samples, 1)
  local sound = MOAIUntzSound.new()
  sound:load(buffer)
  return sound
end

---A struck bar: a tone that dies away, and an overtone that dies sooner.
---@param hertz number
---@return MOAIUntzSound
function synth.chime(hertz)
  return record(1.5, function(time)
    local attack = math.min(time / 0.004, 1)
    local tone = math.sin(TURN * hertz * time) * math.exp(-4.5 * time)
    local overtone = math.sin(TURN * 4 * hertz * time) * math.exp(-18 * time)
    return attack * (0.3 * tone + 0.06 * overtone)
  end)
end

---A slowly swelling chord. Whole numbers of hertz end where they began, so it loops smoothly.
---@param pitches integer[]
---@return MOAIUntzSound
function synth.chord(pitches)
  local seconds = 3
  return record(seconds, function(time)
    local sum = 0
    for index, hertz in ipairs(pitches) do
      local swell = 0.7 + 0.3 * math.sin(TURN * (time / seconds + index / #pitches))
      sum = sum + swell * math.sin(TURN * hertz * time)
    end
    return 0.2 * sum / #pitches
  end)
end

return synth
