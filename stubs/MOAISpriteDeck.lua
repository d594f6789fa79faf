---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAISpriteDeck : MOAIGfxQuadDeck2D
local instance = {}

---Returns an array of the clips' names, sorted.
---@return string[]
function instance:getClipNames() end

---Returns the number of frames.
---@return integer
function instance:getFrameCount() end

---Returns the width and height that a frame had before it was trimmed.
---@param index? number # Default: 1
---@return number
---@return number
function instance:getFrameSize(index) end

---Returns the index of a frame, or of a clip's first frame; nil if there is none.
---@param name string
---@return integer?
function instance:getIndex(name) end

---Returns the atlas's texture.
---@return MOAITexture?
function instance:getTexture() end

---@class MOAISpriteDeck.Class : MOAIGfxQuadDeck2D.Class
MOAISpriteDeck = {}

---Returns the deck of an Aseprite or TexturePacker JSON file, or nil and a message.
---@param path string
---@return MOAISpriteDeck?
---@return string?
function MOAISpriteDeck.load(path) end

---Refused: only the engine makes these.
function MOAISpriteDeck.new() end
