#include "platform/Sleep.h"

#include "platform/windows/Win32.h"

namespace tuff::platform {

void SleepUntil(std::chrono::steady_clock::time_point time) {
  using Ticks = std::chrono::duration<LONGLONG, std::ratio<1, 10'000'000>>;
  constexpr DWORD kHighResolution = 2;  // CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which MinGW lacks.
  static const OwnedHandle kTimer(
      CreateWaitableTimerExW(nullptr, nullptr, kHighResolution, TIMER_ALL_ACCESS));
  LARGE_INTEGER due{};  // A negative time counts from now.
  due.QuadPart = -std::chrono::ceil<Ticks>(time - std::chrono::steady_clock::now()).count();
  if (due.QuadPart < 0 && SetWaitableTimer(kTimer.get(), &due, 0, nullptr, nullptr, FALSE))
    WaitForSingleObject(kTimer.get(), INFINITE);
}

}  // namespace tuff::platform
