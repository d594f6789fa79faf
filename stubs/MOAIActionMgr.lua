---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIActionMgr : USLuaObject.Singleton
MOAIActionMgr = {}

---Returns the root action, making one if need be.
---@return MOAIAction
function MOAIActionMgr.getRoot() end

---Logs each action whose update takes over 5 ms.
---@param enable? boolean # Default: false
function MOAIActionMgr.setProfilingEnabled(enable) end

---Replaces the root; the old tree is frozen.
---@param root? MOAIAction
function MOAIActionMgr.setRoot(root) end

---Logs each function that a MOAICoroutine is given to run.
---@param enable? boolean # Default: false
function MOAIActionMgr.setThreadInfoEnabled(enable) end
