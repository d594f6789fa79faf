#include "DevMode.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "HostError.h"

namespace tuff::host {

DevMode::DevMode(std::optional<int> port, bool waitsForDebugger)
    : mSession(AKUDevOpen(port.value_or(AKU_DEV_DEFAULT_PORT)), AKUDevClose),
      mWaitsForDebugger(waitsForDebugger) {
  if (!mSession && !port) mSession.reset(AKUDevOpen(0));
  if (!mSession) throw HostError("{}", AKUGetLastError());
  Check(AKUDevAddTerminal(mSession.get()));
  // So that what the game prints shows at once in an editor's panel too.
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  std::fprintf(stderr, "the console and the debugger are on 127.0.0.1:%d\n",
               AKUDevGetPort(mSession.get()));
}

void DevMode::Attach(AKUDevIdleFunc idle) {
  Check(AKUDevAttach(mSession.get(), idle));
  if (!std::exchange(mWaitsForDebugger, false)) return;
  std::fputs("waiting for a debugger\n", stderr);
  Check(AKUDevWaitForDebugger());
}

void DevMode::Pace() {
  const std::chrono::duration<double> step(std::min(AKUGetSimStep(), 1.0));
  std::this_thread::sleep_until(mLastFrame + step);
  mLastFrame = std::chrono::steady_clock::now();
}

}  // namespace tuff::host
