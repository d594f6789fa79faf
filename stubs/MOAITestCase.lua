---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITestCase : USLuaObject
local instance = {}

---Fails unless the last frame is like a PNG beside the test, but for a share of its pixels.
---@param file string
---@param tolerance? number
---@return any ...
function instance:matchFrame(file, tolerance) end

---Holds a vector action at a value; 0, 0 lets it go.
---@param name string
---@param x number
---@param y? number
---@return any ...
function instance:move(name, x, y) end

---Moves the pointer to a pixel of the window.
---@param x integer
---@param y integer
---@return any ...
function instance:point(x, y) end

---Holds an action or a control down, from the next frame.
---@param name string
---@return any ...
function instance:press(name) end

---Lets it go.
---@param name string
---@return any ...
function instance:release(name) end

---Lets frames pass; by default one.
---@param frames? integer
---@return any ...
function instance:step(frames) end

---Presses for one frame, and releases for another.
---@param name string
---@return any ...
function instance:tap(name) end

---Types text.
---@param text string
---@return any ...
function instance:type(text) end

---Lets frames pass until a function returns true; fails after 600.
---@param condition function
---@param frames? integer
---@return any ...
function instance:waitUntil(condition, frames) end

---@class MOAITestCase.Class : USLuaObject.Class
MOAITestCase = {}

---Refused: only the engine makes these.
function MOAITestCase.new() end
