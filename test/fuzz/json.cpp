#include "driver/Fuzz.h"

// The document also goes through a save, as do the bytes themselves.
TUFF_FUZZ_TARGET(json) {
  tuff::fuzz::RunLua(R"(
    local bytes = ...
    local function same(a, b)
      if type(a) ~= "table" or type(b) ~= "table" then return a == b end
      for key, value in pairs(a) do
        if not same(value, b[key]) then return false end
      end
      for key in pairs(b) do
        if a[key] == nil then return false end
      end
      return true
    end
    local document = MOAIJsonParser.decode(bytes)
    if document then
      assert(same(document, MOAIJsonParser.decode(MOAIJsonParser.encode(document))), "JSON survives encoding")
    end
    local saved = { [bytes] = bytes, document }
    assert(same(saved, loadstring(MOAISerializer.serializeToString(saved))()), "a value survives a save")
  )",
                     bytes);
}
