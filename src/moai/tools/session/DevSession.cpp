#include "moai/tools/session/DevSession.h"

#include "moai/tools/console/Console.h"
#include "moai/tools/debugger/Editors.h"

namespace tuff {
namespace {

constexpr size_t kMostConsoles = 16;

}  // namespace

DevSession::DevSession(uint16_t port) : mPort(port), mEditors(std::make_unique<Editors>()) {}

DevSession::~DevSession() {
  if (DapClient* editor = mEditors->GetAttached()) editor->SendEvent("terminated");
}

void DevSession::AddTerminalConsole() { mConsoles.push_back(std::make_unique<Console>()); }

void DevSession::Serve(LiveGame& game) {
  mEditors->Serve();
  for (DevPort::Arrival& arrival : mPort.TakeArrivals()) {
    if (arrival.protocol == Protocol::Debugger) {
      mEditors->Add(std::move(arrival.connection));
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
  if (DapClient* editor = mEditors->GetAttached())
    editor->SendOutput(isError ? "stderr" : "console", text);
}

}  // namespace tuff
