#include "driver/Fuzz.h"

TUFF_FUZZ_TARGET(xml) {
  tuff::fuzz::RunLua(R"(
    local root = MOAIXmlParser.parseString(...)
    assert(root == nil or type(root.type) == "string", "an element has a name")
  )",
                     bytes);
}
