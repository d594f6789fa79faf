-- origin: decided
-- stderr: cannot inherit
-- A cycle through both kinds of parent is refused, and links to missing attributes hide none.
local T = MOAITransform
local a, b = T.new(), T.new()
b:setParent(a)
a:setAttrLink(T.INHERIT_LOC, b, T.TRANSFORM_TRAIT)
print("mixed parents", a:getAttrLink(T.INHERIT_LOC) ~= nil)

a:setAttrLink(T.ATTR_X_LOC, b, T.ATTR_Y_LOC)
b:setAttrLink(T.ATTR_X_LOC, a, T.ATTR_Y_LOC)
local color = MOAIColor.new()
MOAIColor.new():setParent(color)
color:setAttrLink(T.ATTR_X_LOC, a)
print("beside crossed links", color:getAttrLink(T.ATTR_X_LOC) == a)

local first, second = MOAIScriptNode.new(), MOAIScriptNode.new()
second:reserveAttrs(1)
first:setAttrLink(0, second)
first:reserveAttrs(1)
second:reserveAttrs(0)
second:setAttrLink(0, first)
print("unreserved", second:getAttrLink(0) ~= nil)
