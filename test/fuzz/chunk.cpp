#include "driver/Fuzz.h"

// Loaded but not run, since any chunk may loop for ever. string.dump reads all of it again.
TUFF_FUZZ_TARGET(chunk) {
  tuff::fuzz::RunLua(R"(
    local chunk, problem = loadstring("\27Lua" .. (...):sub(5))
    assert(chunk and loadstring(string.dump(chunk)) or type(problem) == "string")
  )",
                     bytes);
}
