---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAITest : USLuaObject.Singleton
MOAITest = {}

---Declares a test, which `tuff test` runs in a game that has just started.
---@param name string
---@param body fun(t: MOAITestCase)
function MOAITest.case(name, body) end
