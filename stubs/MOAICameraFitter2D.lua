---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICameraFitter2D : MOAIAction, MOAINode
---@field FITTING_MODE_APPLY_ANCHORS integer
---@field FITTING_MODE_APPLY_BOUNDS integer
---@field FITTING_MODE_DEFAULT integer
---@field FITTING_MODE_MASK integer
---@field FITTING_MODE_SEEK_LOC integer
---@field FITTING_MODE_SEEK_SCALE integer
local instance = {}

---Forgets the anchors, and the camera and viewport too.
function instance:clearAnchors() end

---Removes an attribute's link; the value stays.
---@param attrID number
function instance:clearAttrLink(attrID) end

---Removes a dependency made by setNodeLink.
---@param sourceNode MOAINode
function instance:clearDependency(sourceNode) end

---Removes FITTING_MODE_ bits.
---@param mask? number # Default: 15
function instance:clearFitMode(mask) end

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

---Returns how far the camera is from the target, in x, y and scale.
---@return number
function instance:getFitDistance() end

---Returns the centre of the anchors.
---@return number
---@return number
function instance:getFitLoc() end

---Returns the FITTING_MODE_ bits.
---@return integer
function instance:getFitMode() end

---Returns the scale that frames the anchors.
---@return number
function instance:getFitScale() end

---Returns where the camera is going.
---@return number
---@return number
function instance:getTargetLoc() end

---Returns the scale that the camera is going to.
---@return number
function instance:getTargetScale() end

---Keeps an anchor in view.
---@param anchor MOAICameraAnchor2D
function instance:insertAnchor(anchor) end

---Eases an attribute by an amount.
---@param attrID number
---@param delta number
---@param length number
---@param mode? number # Default: 7
---@return MOAIEaseDriver?
function instance:moveAttr(attrID, delta, length, mode) end

---Lets an anchor go.
---@param anchor MOAICameraAnchor2D
function instance:removeAnchor(anchor) end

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

---Keeps the view within a rectangle.
---@param xMin number
---@param yMin number
---@param xMax number
---@param yMax number
function instance:setBounds(xMin, yMin, xMax, yMax) end

---Frees the view.
function instance:setBounds() end

---Sets the transform to move.
---@param camera? MOAITransform
function instance:setCamera(camera) end

---Sets the share of the distance that each step leaves, from 0 to 1.
---@param damper? number # Default: 0
function instance:setDamper(damper) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setDependency(sourceNode) end

---Aims at a point in place of the anchors.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param snap? boolean # Default: false
function instance:setFitLoc(x, y, snap) end

---Adds FITTING_MODE_ bits.
---@param mask? number # Default: 7
function instance:setFitMode(mask) end

---Aims at a scale in place of the anchors.
---@param scale? number # Default: 1
---@param snap? boolean # Default: false
function instance:setFitScale(scale, snap) end

---Sets the least width and height to frame.
---@param min? number # Default: 0
function instance:setMin(min) end

---Makes the node update whenever another does, after it.
---@param sourceNode MOAINode
function instance:setNodeLink(sourceNode) end

---Sets the viewport to fill.
---@param viewport? MOAIViewport
function instance:setViewport(viewport) end

---Puts a transform, by default the camera, at the target.
---@param transform? MOAITransform
function instance:snapToTarget(transform) end

---@class MOAICameraFitter2D.Class : MOAIAction.Class
---@field EVENT_UPDATE integer
---@field FITTING_MODE_APPLY_ANCHORS integer
---@field FITTING_MODE_APPLY_BOUNDS integer
---@field FITTING_MODE_DEFAULT integer
---@field FITTING_MODE_MASK integer
---@field FITTING_MODE_SEEK_LOC integer
---@field FITTING_MODE_SEEK_SCALE integer
MOAICameraFitter2D = {}

---Makes an instance.
---@return MOAICameraFitter2D
function MOAICameraFitter2D.new() end
