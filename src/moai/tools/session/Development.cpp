#include "moai/tools/session/Development.h"

#include "moai/tools/reload/LiveGame.h"

namespace tuff {

void StartDevelopment(std::shared_ptr<DevSession> session, bool (*idle)()) {
  LiveGame::Get().Attach(std::move(session), idle);
}

void WaitForDebugger() {
  if (GetDevState() == DevState::Off) USRefuse("the context has no development session");
  LiveGame::Get().WaitForDebugger();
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
