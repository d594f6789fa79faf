#include "moai/tools/session/Development.h"

#include "moai/tools/debugger/Debugger.h"
#include "moai/tools/session/DevSession.h"

namespace tuff {
namespace {

// Joins the current context's game and debugger to a session, until the context stops.
class AttachedSession : public Service<AttachedSession>, private LiveGameObserver {
 public:
  void Attach(std::shared_ptr<DevSession> session, LiveGame::IdleFunction idle) {
    if (mSession) USRefuse("the context has a development session already");
    Debugger::Get().Attach(session->GetEditors());
    LiveGame::Get().Attach(*this, idle);
    mSession = std::move(session);
    MOAIContext::Get().StartModule({.start = [] {}, .stop = [] { Get().Detach(); }});
  }

 private:
  void Detach() {
    LiveGame::Get().Detach();
    Debugger::Get().Detach();
    mSession.reset();
  }

  void Serve() override {
    mSession->Serve(LiveGame::Get());
    Debugger::Get().FollowClient();
  }
  void OnFrame() override { Debugger::Get().OnFrame(); }
  void OnScriptLoaded(std::string_view name, const std::string& path) override {
    Debugger::Get().NoteScript(name, path);
  }
  void OnFailure(lua_State* thread, std::string_view message) override {
    Debugger::Get().OnError(thread, message);
  }
  void Announce(std::string_view text, bool isError) override { mSession->Announce(text, isError); }

  std::shared_ptr<DevSession> mSession;
};

}  // namespace

void StartDevelopment(std::shared_ptr<DevSession> session, bool (*idle)()) {
  AttachedSession::Get().Attach(std::move(session), idle);
}

void WaitForDebugger() {
  if (GetDevState() == DevState::Off) USRefuse("the context has no development session");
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
