---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAILuaRuntime : USLuaObject.Singleton
MOAILuaRuntime = {}

---Calls a function as a listener is called: an error is reported, not raised.
---@param func function
function MOAILuaRuntime.debugCall(func) end

---Logs a name and a value, with the entries of a table.
---@param name? string # Default: ""
---@param ... any
function MOAILuaRuntime.dump(name, ...) end

---Logs each of its arguments.
---@param ... any
function MOAILuaRuntime.dumpStack(...) end

---Logs what each of the loop's full collections frees.
---@param report? boolean # Default: false
function MOAILuaRuntime.reportGC(report) end

---Reports a value as an error, with a traceback.
---@param ... any
function MOAILuaRuntime.traceback(...) end
