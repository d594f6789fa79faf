---@meta
-- Generated from the bindings by `tuff --stubs`.

---@class MOAIXmlParser : USLuaObject.Singleton
MOAIXmlParser = {}

---The root element of an XML file; nothing if it has none.
---@param filename string
---@return table?
function MOAIXmlParser.parseFile(filename) end

---The root element of an XML text; nothing if it has none.
---@param text string
---@return table?
function MOAIXmlParser.parseString(text) end
