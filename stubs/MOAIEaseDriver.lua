---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIEaseDriver : MOAITimer
local instance = {}

---Discards the links and makes room for new ones.
---@param nLinks integer
function instance:reserveLinks(nLinks) end

---Sets the span's start and end.
---@param startTime number
---@param endTime number
function instance:setLength(startTime, endTime) end

---Sets a span from 0.
---@param endTime number
function instance:setLength(endTime) end

---Eases an attribute towards one of another node.
---@param idx number
---@param target MOAINode
---@param attrID number
---@param source MOAINode
---@param sourceAttrID number
---@param mode? number # Default: 7
function instance:setLink(idx, target, attrID, source, sourceAttrID, mode) end

---Eases an attribute by an amount.
---@param idx number
---@param target MOAINode
---@param attrID number
---@param value? number # Default: 0
---@param mode? number # Default: 7
function instance:setLink(idx, target, attrID, value, mode) end

---@class MOAIEaseDriver.Class : MOAITimer.Class
MOAIEaseDriver = {}

---Makes an instance.
---@return MOAIEaseDriver
function MOAIEaseDriver.new() end
