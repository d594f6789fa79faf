#pragma once

#include <cstdint>
#include <string>

#include "moai/core/Result.h"

namespace tuff {

// Fixes what would otherwise differ from one run to the next: the engine's random
// seeds, the timing of background work, and the order of `pairs`. Call it before the game's
// scripts.
void MakeRepeatable(uint32_t seed);

// Makes os.time, os.date and os.clock follow the device's clock, from a fixed day.
void FixCalendar();

// Sends what the game writes to a copy, unless it is in its per-user folder or the temporary one.
Status KeepTestFromRealFiles(const std::string& userFolder);

}  // namespace tuff
