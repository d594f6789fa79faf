#include "DevMode.h"

#include <utility>

#include "HostError.h"
#include "platform/Terminal.h"

namespace tuff::host {

DevMode::DevMode(std::optional<int> port, bool waitsForDebugger)
    : mSession(AKUDevOpen(port.value_or(AKU_DEV_DEFAULT_PORT)), AKUDevClose),
      mWaitsForDebugger(waitsForDebugger) {
  if (!mSession && !port) mSession.reset(AKUDevOpen(0));
  if (!mSession) throw HostError("{}", AKUGetLastError());
  Check(AKUDevAddTerminal(mSession.get()));
  // What the game prints then shows at once in an editor's panel too.
  platform::FlushOutputByLines();
  std::fprintf(stderr, "the console and the debugger are on 127.0.0.1:%d\n",
               AKUDevGetPort(mSession.get()));
}

void DevMode::Attach(AKUDevIdleFunc idle) {
  Check(AKUDevAttach(mSession.get(), idle));
  if (!std::exchange(mWaitsForDebugger, false)) return;
  std::fputs("waiting for a debugger\n", stderr);
  Check(AKUDevWaitForDebugger());
}

}  // namespace tuff::host
