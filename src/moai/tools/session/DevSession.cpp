#include "moai/tools/session/DevSession.h"

#include "moai/tools/console/Console.h"
#include "moai/tools/debugger/DapClient.h"

namespace tuff {
namespace {

constexpr size_t kMostConsoles = 16;

}  // namespace

DevSession::DevSession(uint16_t port) : mPort(port) {}

DevSession::~DevSession() {
  if (mDebugClient) mDebugClient->SendEvent("terminated");
}

void DevSession::AddTerminalConsole() { mConsoles.push_back(std::make_unique<Console>()); }

void DevSession::ServeDebugger(LiveGame& game) {
  if (mDebugClient && !mDebugClient->Serve(game)) mDebugClient.reset();
  if (mUnwelcomeClient && !mUnwelcomeClient->TurnAway()) mUnwelcomeClient.reset();
}

void DevSession::ServeAll(LiveGame& game) {
  ServeDebugger(game);
  for (DevPort::Arrival& arrival : mPort.TakeArrivals()) {
    if (arrival.protocol == Protocol::Debugger) {
      (mDebugClient ? mUnwelcomeClient : mDebugClient) =
          std::make_unique<DapClient>(std::move(arrival.connection));
    } else if (mConsoles.size() < kMostConsoles) {
      mConsoles.push_back(std::make_unique<Console>(std::move(arrival.connection)));
    }
  }
  for (size_t index = 0; index < mConsoles.size();) {
    if (mConsoles[index]->Serve(game)) {
      ++index;
    } else {
      mConsoles.erase(mConsoles.begin() + static_cast<ptrdiff_t>(index));
    }
  }
}

void DevSession::Announce(std::string_view text, bool isError) {
  for (const std::unique_ptr<Console>& console : mConsoles) console->Announce(text);
  if (mDebugClient) mDebugClient->SendOutput(isError ? "stderr" : "console", text);
}

}  // namespace tuff
