---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIResourceMgr : USLuaObject.Singleton
MOAIResourceMgr = {}

---Makes the next `get` read the file again.
---@param path string
function MOAIResourceMgr.forget(path) end

---Returns the object for a file, from the cache if it is there; or nil and why not.
---@param path string
---@return any
---@return string?
function MOAIResourceMgr.get(path) end

---Returns the budget in bytes.
---@return number
function MOAIResourceMgr.getBudget() end

---Returns the bytes of all its resources that are in memory.
---@return number
function MOAIResourceMgr.getUsage() end

---Returns whether `get` would find the file in memory.
---@param path string
---@return boolean
function MOAIResourceMgr.isLoaded(path) end

---Sets the bytes past which the least recently used that nothing holds are freed.
---@param bytes number
function MOAIResourceMgr.setBudget(bytes) end

---Sets the function that makes resources of the files that match a pattern.
---@param pattern string
---@param loader? fun(bytes: string, path: string): any
function MOAIResourceMgr.setLoader(pattern, loader) end
