---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICpShape : MOAICpPrim
local instance = {}

---Returns the body that carries it.
---@return MOAICpBody?
function instance:getBody() end

---Returns the elasticity.
---@return number
function instance:getElasticity() end

---Returns the friction.
---@return number
function instance:getFriction() end

---Returns the group.
---@return integer
function instance:getGroup() end

---Returns the bits of its layers.
---@return integer
function instance:getLayers() end

---Returns the velocity of its surface.
---@return number
---@return number
function instance:getSurfaceVel() end

---Returns the collision type.
---@return integer
function instance:getType() end

---Returns whether a point of the world is in the shape.
---@param x number
---@param y number
---@return boolean
function instance:inside(x, y) end

---Returns whether it is a sensor.
---@return boolean
function instance:isSensor() end

---Sets how much it bounces. A contact multiplies those of its shapes.
---@param elasticity number
function instance:setElasticity(elasticity) end

---Sets the friction. A contact multiplies those of its shapes.
---@param friction number
function instance:setFriction(friction) end

---Sets the group. Shapes of one group other than 0 do not collide.
---@param group number
function instance:setGroup(group) end

---Makes it report contacts without blocking.
---@param sensor boolean
function instance:setIsSensor(sensor) end

---Sets the bits of its layers. Shapes collide if they share one.
---@param layers number
function instance:setLayers(layers) end

---Moves its surface like a conveyor belt.
---@param x number
---@param y number
function instance:setSurfaceVel(x, y) end

---Sets the collision type, which chooses the handlers.
---@param type number
function instance:setType(type) end

---@class MOAICpShape.Class : USLuaObject.Class
MOAICpShape = {}

---Returns the area of a disc, or of a ring between two radii.
---@param radius number
---@param otherRadius? number # Default: 0
---@return number
function MOAICpShape.areaForCircle(radius, otherRadius) end

---Returns the area of a convex, clockwise polygon.
---@param vertices table
---@return number
function MOAICpShape.areaForPolygon(vertices) end

---Returns the area of a rectangle.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number
function MOAICpShape.areaForRect(x1, y1, x2, y2) end

---Returns the area of a line with round ends.
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param r number
---@return number
function MOAICpShape.areaForSegment(x1, y1, x2, y2, r) end

---Returns the moment of a ring about the origin.
---@param m number
---@param r1 number
---@param r2 number
---@param ox number
---@param oy number
---@return number
function MOAICpShape.momentForCircle(m, r1, r2, ox, oy) end

---Returns the moment of a disc about the origin.
---@param m number
---@param r number
---@param ox? number # Default: 0
---@param oy? number # Default: 0
---@return number
function MOAICpShape.momentForCircle(m, r, ox, oy) end

---Returns the moment of a convex, clockwise polygon about the origin.
---@param m number
---@param polygon table
---@return number
function MOAICpShape.momentForPolygon(m, polygon) end

---Returns the moment of a rectangle about its centre.
---@param m number
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number
function MOAICpShape.momentForRect(m, x1, y1, x2, y2) end

---Returns the moment of a line about the origin.
---@param m number
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@return number
function MOAICpShape.momentForSegment(m, x1, y1, x2, y2) end

---Refused: only the engine makes these.
function MOAICpShape.new() end
