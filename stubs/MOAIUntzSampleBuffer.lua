---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIUntzSampleBuffer : USLuaObject
local instance = {}

---A new array of the interleaved samples.
---@return number[]
function instance:getData() end

---Bits in a sample, channels, frames, sample rate and seconds.
---@return integer
---@return integer
---@return integer
---@return integer
---@return number
function instance:getInfo() end

---Decodes a whole sound file; on failure the buffer is empty.
---@param filename string
function instance:load(filename) end

---Makes the buffer this much silence.
---@param channelCount integer
---@param frameCount integer
---@param sampleRate integer
function instance:prepareBuffer(channelCount, frameCount, sampleRate) end

---Writes an array of samples, as far as they fit.
---@param samples table
---@param first? number # Default: 1
function instance:setData(samples, first) end

---Writes little-endian signed 16-bit samples, as far as they fit.
---@param bytes string
---@param byteCount integer
---@param first? number # Default: 1
function instance:setRawData(bytes, byteCount, first) end

---@class MOAIUntzSampleBuffer.Class : USLuaObject.Class
MOAIUntzSampleBuffer = {}

---Makes an instance.
---@return MOAIUntzSampleBuffer
function MOAIUntzSampleBuffer.new() end
