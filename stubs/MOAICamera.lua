---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAICamera : MOAITransform
local instance = {}

---Keeps the camera on a prop, body or other transform.
---@param target MOAITransformBase
---@param options? { lag?: number, deadZone?: number[], bounds?: number[], viewport?: MOAIViewport }
---@return MOAICameraFollower?
function instance:follow(target, options) end

---Returns the distance past which nothing shows.
---@return number
function instance:getFarPlane() end

---Returns the horizontal field of view in degrees.
---@return number
function instance:getFieldOfView() end

---Returns the distance at which a width fills the view.
---@param width number
---@return number
function instance:getFocalLength(width) end

---Returns the distance within which nothing shows.
---@return number
function instance:getNearPlane() end

---Sets the distance past which nothing shows.
---@param far? number # Default: 10000
function instance:setFarPlane(far) end

---Sets the horizontal field of view in degrees.
---@param hfov? number # Default: 60
function instance:setFieldOfView(hfov) end

---Sets the distance within which nothing shows.
---@param near? number # Default: 1
function instance:setNearPlane(near) end

---Chooses an orthographic projection over perspective.
---@param ortho? boolean # Default: true
function instance:setOrtho(ortho) end

---Shakes the view, less and less.
---@param distance number
---@param seconds? number # Default: 0.25
---@return MOAICameraShake?
function instance:shake(distance, seconds) end

---@class MOAICamera.Class : MOAITransform.Class
MOAICamera = {}

---Makes an instance.
---@return MOAICamera
function MOAICamera.new() end
