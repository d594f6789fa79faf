---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAISpriteClip : MOAIAnim
local instance = {}

---Returns the seconds that all its frames take.
---@return number
function instance:getLength() end

---Returns the clip's name.
---@return string
function instance:getName() end

---@class MOAISpriteClip.Class : MOAIAnim.Class
MOAISpriteClip = {}

---Refused: only the engine makes these.
function MOAISpriteClip.new() end
