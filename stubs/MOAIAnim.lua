---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIAnim : MOAITimer
local instance = {}

---Applies all links for a move between two times; the timer stays.
---@param t0 number
---@param t1 number
function instance:apply(t0, t1) end

---Applies the absolute links at a time; the timer stays.
---@param t0? number # Default: 0
function instance:apply(t0) end

---Returns the length of the longest curve linked.
---@return number
function instance:getLength() end

---Discards the links and makes room for new ones.
---@param nLinks integer
function instance:reserveLinks(nLinks) end

---Drives an attribute with a curve, and ends the span at the longest curve.
---@param linkID number
---@param curve MOAIAnimCurveBase
---@param target MOAINode
---@param attrID number
---@param asDelta? boolean # Default: false
function instance:setLink(linkID, curve, target, attrID, asDelta) end

---@class MOAIAnim.Class : MOAITimer.Class
MOAIAnim = {}

---Makes an instance.
---@return MOAIAnim
function MOAIAnim.new() end
