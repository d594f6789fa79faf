---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIDraw : USLuaObject.Singleton
MOAIDraw = {}

---Plots a curve's value against time.
---@param curve MOAIAnimCurve
---@param steps? integer # Default: 1
function MOAIDraw.drawAnimCurve(curve, steps) end

---Draws the twelve edges of a box.
---@param x0? number # Default: 0
---@param y0? number # Default: 0
---@param z0? number # Default: 0
---@param x1? number
---@param y1? number
---@param z1? number
function MOAIDraw.drawBoxOutline(x0, y0, z0, x1, y1, z1) end

---Outlines a circle.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param radius? number # Default: 0
---@param steps? integer # Default: 64
function MOAIDraw.drawCircle(x, y, radius, steps) end

---Outlines an ellipse.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param xRadius? number # Default: 0
---@param yRadius? number # Default: 0
---@param steps? integer # Default: 64
function MOAIDraw.drawEllipse(x, y, xRadius, yRadius, steps) end

---Joins points, given as x, y, x, y, ... or as one such table.
---@param ... any
function MOAIDraw.drawLine(...) end

---Draws points, given as x, y, x, y, ... or as one such table.
---@param ... any
function MOAIDraw.drawPoints(...) end

---Draws the line through a point, across the view in both directions.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param dx? number # Default: 0
---@param dy? number # Default: 0
function MOAIDraw.drawRay(x, y, dx, dy) end

---Outlines a rectangle.
---@param x0? number # Default: 0
---@param y0? number # Default: 0
---@param x1? number # Default: 0
---@param y1? number # Default: 0
function MOAIDraw.drawRect(x0, y0, x1, y1) end

---Does nothing, as in Moai; use a MOAITextBox.
function MOAIDraw.drawText() end

---Overwrites a rectangle with a texture.
---@param x0? number # Default: 0
---@param y0? number # Default: 0
---@param x1? number # Default: 0
---@param y1? number # Default: 0
---@param texture MOAIGfxState
function MOAIDraw.drawTexture(x0, y0, x1, y1, texture) end

---Fills a circle.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param radius? number # Default: 0
---@param steps? integer # Default: 64
function MOAIDraw.fillCircle(x, y, radius, steps) end

---Fills an ellipse.
---@param x? number # Default: 0
---@param y? number # Default: 0
---@param xRadius? number # Default: 0
---@param yRadius? number # Default: 0
---@param steps? integer # Default: 64
function MOAIDraw.fillEllipse(x, y, xRadius, yRadius, steps) end

---Fills a fan about the first point, given as x, y, x, y, ... or as one such table.
---@param ... any
function MOAIDraw.fillFan(...) end

---Fills a rectangle.
---@param x0? number # Default: 0
---@param y0? number # Default: 0
---@param x1? number # Default: 0
---@param y1? number # Default: 0
function MOAIDraw.fillRect(x0, y0, x1, y1) end
