---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIUntzSound : MOAIVolume
local instance = {}

---Removes an attribute's link; the value stays.
---@param attrID number
function instance:clearAttrLink(attrID) end

---Removes a dependency made by setNodeLink.
---@param sourceNode MOAINode
function instance:clearDependency(sourceNode) end

---Removes a dependency made by setNodeLink.
---@param sourceNode MOAINode
function instance:clearNodeLink(sourceNode) end

---Updates the node now, after its marked sources.
function instance:forceUpdate() end

---Returns an attribute's value, or 0 if it is no number.
---@param attrID number
---@return number
function instance:getAttr(attrID) end

---Returns the node and attribute that feed an attribute.
---@param attrID number
---@return MOAINode?
---@return integer?
function instance:getAttrLink(attrID) end

---The length in seconds.
---@return number?
function instance:getLength() end

---Returns an event's listener, or nil.
---@param eventID number
---@return function?
function instance:getListener(eventID) end

---The pan, from -1 (left) to 1 (right).
---@return number?
function instance:getPan() end

---The speed of playing.
---@return number?
function instance:getPitch() end

---The position in seconds.
---@return number?
function instance:getPosition() end

---The volume, from 0 to 1.
---@return number?
function instance:getVolume() end

---Whether the sound repeats.
---@return boolean?
function instance:isLooping() end

---Whether the sound is paused.
---@return boolean?
function instance:isPaused() end

---Whether the sound is playing.
---@return boolean?
function instance:isPlaying() end

---Loads an Ogg Vorbis, WAV, FLAC or MP3 file.
---@param filename string
---@param inMemory? boolean # Default: true
function instance:load(filename, inMemory) end

---Plays a sample buffer's own memory.
---@param buffer MOAIUntzSampleBuffer
function instance:load(buffer) end

---Eases an attribute by an amount.
---@param attrID number
---@param delta number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveAttr(attrID, delta, length, mode) end

---Holds a playing sound where it is.
function instance:pause() end

---Plays from the current position, or from the start if it is already playing.
function instance:play() end

---Plays a copy once, over any others, and returns it.
---@param volume? number # Default: 1
---@param pitch? number # Default: 1
---@param pan? number
---@return MOAIUntzSound?
function instance:playVoice(volume, pitch, pan) end

---Marks the node and its dependents for the node phase.
function instance:scheduleUpdate() end

---Eases an attribute to a goal.
---@param attrID number
---@param goal number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:seekAttr(attrID, goal, length, mode) end

---Sets an attribute and removes its link.
---@param attrID number
---@param value number
function instance:setAttr(attrID, value) end

---Makes an attribute follow one of another node, by default the same.
---@param attrID number
---@param sourceNode MOAINode
---@param sourceAttrID? number
function instance:setAttrLink(attrID, sourceNode, sourceAttrID) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setDependency(sourceNode) end

---Replaces an event's listener, which gets the instance first.
---@param eventID number
---@param callback? function
function instance:setListener(eventID, callback) end

---Sets the part that repeats; equal times stand for the whole sound.
---@param startTime number
---@param endTime number
function instance:setLoopPoints(startTime, endTime) end

---Sets whether the sound repeats.
---@param looping? boolean # Default: false
function instance:setLooping(looping) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setNodeLink(sourceNode) end

---Sets the pan, from -1 (left) to 1 (right).
---@param pan? number # Default: 0
function instance:setPan(pan) end

---Sets the speed of playing, from 1/8 to 8; 2 is an octave up.
---@param pitch? number # Default: 1
function instance:setPitch(pitch) end

---Moves to a time in seconds.
---@param position? number # Default: 0
function instance:setPosition(position) end

---Stops and rewinds, and ends the voices that it started.
function instance:stop() end

---@class MOAIUntzSound.Class : USLuaObject.Class
---@field ATTR_PAN integer
---@field ATTR_PITCH integer
---@field ATTR_VOLUME integer
---@field EVENT_UPDATE integer
MOAIUntzSound = {}

---Makes an instance.
---@return MOAIUntzSound
function MOAIUntzSound.new() end
