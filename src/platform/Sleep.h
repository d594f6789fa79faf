#pragma once

#include <chrono>

namespace tuff::platform {

// Wakes within about half a millisecond of the time, even where the system's usual timer is coarse.
void SleepUntil(std::chrono::steady_clock::time_point time);

}  // namespace tuff::platform
