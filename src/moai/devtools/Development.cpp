#include "moai/devtools/Development.h"

#include "moai/devtools/LiveGame.h"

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
  if (game->GetWish() == LiveGame::Wish::Restart) return DevState::Restarting;
  return game->HasFailed() ? DevState::Failed : DevState::Running;
}

}  // namespace tuff
