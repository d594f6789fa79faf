-- origin: decided
-- Links replace each other and read back as given; world attributes are right; reads change nothing.
local T = MOAITransform
local a, b, t = T.new(), T.new(), T.new()
a:setLoc(1, 2, 3)
b:setLoc(4, 5, 6)
t:setAttrLink(T.ATTR_X_LOC, a)
t:setAttrLink(T.ATTR_X_LOC, b, T.ATTR_WORLD_Y_LOC)
t:setRot(0, -90, -720)
t:forceUpdate()
local source, id = t:getAttrLink(T.ATTR_X_LOC)
print("link", source == b, id == T.ATTR_WORLD_Y_LOC, (t:getLoc()))
t:getAttr(T.ATTR_ROTATE_QUAT)
print("rotation", t:getRot())
print("direction", t:getWorldDir())
t:seek(0, 0, 0)
print("scale", t:getScl())
t:setRot()
t:setShearByX(2)
t:forceUpdate()
print("sheared", t:modelToWorld(1, 0, 0))

-- Nodes may depend on each other through different attributes.
a:setAttrLink(T.ATTR_X_LOC, b, T.ATTR_Y_LOC)
b:setAttrLink(T.ATTR_X_LOC, a, T.ATTR_Y_LOC)
a:forceUpdate()
print("crossed", (a:getLoc()), (b:getLoc()))
