#include "platform/Sleep.h"

#include <thread>

namespace tuff::platform {

void SleepUntil(std::chrono::steady_clock::time_point time) { std::this_thread::sleep_until(time); }

}  // namespace tuff::platform
