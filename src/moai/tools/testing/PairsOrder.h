#pragma once

namespace tuff {

// Makes `pairs` take the same order in every run. Lua's own order follows the addresses of keys
// that are objects, and LuaJIT's also a random number for each string.
void FixOrderOfPairs();

}  // namespace tuff
