#pragma once

#include <cstdint>
#include <string>

#include "moai/core/Result.h"

namespace tuff {

// Fixes what would otherwise differ from one run to the next: the engine's random
// seeds, the timing of background work, and the order of `pairs`. Call it before the game's
// scripts.
void MakeRepeatable(uint32_t seed);

// Makes `pairs` take the same order in every run. Lua's own order follows the addresses of keys
// that are objects, and LuaJIT's also a random number for each string.
void FixOrderOfPairs();
// Makes os.time, os.date and os.clock follow the device's clock, from a fixed day.
void FixCalendar();

// Sends what the game writes to a copy, unless it is in its per-user folder or the temporary one.
Status KeepTestFromRealFiles(const std::string& userFolder);

}  // namespace tuff
