#include "moai/tools/session/DevSession.h"

#include <list>

#include "moai/tools/console/Console.h"
#include "moai/tools/debugger/DapClient.h"
#include "moai/tools/debugger/Debugger.h"
#include "moai/tools/port/DevPort.h"

namespace tuff {
namespace {

constexpr size_t kMostConsoles = 16;

struct AttachedSession : Service<AttachedSession> {
  std::shared_ptr<DevSession> session;
};

void DetachSession() {
  LiveGame::Get().Detach();
  Debugger::Get().Detach();
  AttachedSession::Get().session.reset();
}

class PortSession final : public DevSession,
                          public std::enable_shared_from_this<PortSession>,
                          private LiveGameObserver {
 public:
  explicit PortSession(uint16_t port) : mPort(port) {}
  ~PortSession() override {
    if (DapClient* editor = mEditors.GetAttached()) editor->SendEvent("terminated");
  }

  uint16_t GetPort() const override { return mPort.GetNumber(); }
  void AddTerminalConsole() override { mConsoles.emplace_back(); }

  void Attach(LiveGame::IdleFunction idle) override {
    if (AttachedSession::Get().session)
      USRefuse<"dev.hasSession", "the context has a development session already">();
    Debugger::Get().Attach(mEditors);
    LiveGame::Get().Attach(*this, idle);
    AttachedSession::Get().session = shared_from_this();
    MOAIContext::Get().StartModule({.start = [] {}, .stop = DetachSession});
  }

 private:
  void Serve() override {
    mEditors.Serve();
    for (DevPort::Arrival& arrival : mPort.TakeArrivals()) {
      if (arrival.protocol == Protocol::Debugger) {
        mEditors.Add(std::move(arrival.connection));
      } else if (mConsoles.size() < kMostConsoles) {
        mConsoles.emplace_back(std::move(arrival.connection));
      }
    }
    for (auto console = mConsoles.begin(); console != mConsoles.end();)
      console = console->Serve(LiveGame::Get()) ? std::next(console) : mConsoles.erase(console);
    Debugger::Get().FollowClient();
  }

  void OnFrame() override { Debugger::Get().OnFrame(); }
  void OnScriptLoaded(std::string_view name, const std::string& path) override {
    Debugger::Get().NoteScript(name, path);
  }
  void OnFailure(lua_State* thread, std::string_view message) override {
    Debugger::Get().OnError(thread, message);
  }

  void Announce(std::string_view text, bool isError) override {
    for (Console& console : mConsoles) console.Announce(text);
    if (DapClient* editor = mEditors.GetAttached())
      editor->SendOutput(isError ? "stderr" : "console", text);
  }

  DevPort mPort;
  std::list<Console> mConsoles;
  Editors mEditors;
};

}  // namespace

std::shared_ptr<DevSession> DevSession::Open(uint16_t port) {
  return std::make_shared<PortSession>(port);
}

void WaitForDebugger() {
  if (GetDevState() == DevState::Off)
    USRefuse<"dev.noSession", "the context has no development session">();
  Debugger::Get().WaitForEditor();
}

DevState GetDevState() {
  const LiveGame* game = LiveGame::Find();
  if (!game || !game->IsAttached()) return DevState::Off;
  if (game->GetWish() == LiveGame::Wish::End) return DevState::Ending;
  if (game->IsEnding()) return DevState::Restarting;
  return game->HasFailed() ? DevState::Failed : DevState::Running;
}

void AskForRestart(bool fromBeginning) {
  LiveGame::Get().AskHost(fromBeginning ? LiveGame::Wish::Reset : LiveGame::Wish::Restart);
}

bool IsFastForwardWanted() { return LiveGame::Get().GetWish() == LiveGame::Wish::Restart; }

}  // namespace tuff
