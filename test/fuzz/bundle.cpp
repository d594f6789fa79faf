#include "driver/Fuzz.h"

TUFF_FUZZ_TARGET(bundle) {
  tuff::fuzz::RunLua(R"(
    local buffer, bundle = MOAIDataBuffer.new(), MOAITextBundle.new()
    buffer:setString(...)
    local loaded = bundle:load(buffer)
    local text, found = bundle:lookup("cat")
    assert(found and loaded or text == "cat", "a key without a translation comes back")
  )",
                     bytes);
}
