#include <aku_dev.h>

#include "aku/AkuCall.h"
#include "moai/tools/console/Console.h"
#include "moai/tools/replay/FastForward.h"
#include "moai/tools/replay/PlayHistory.h"
#include "moai/tools/session/DevSession.h"

using namespace tuff::aku;

struct AKUDevSession {
  std::shared_ptr<tuff::DevSession> shared;
  std::shared_ptr<tuff::PlayHistory> history = std::make_shared<tuff::PlayHistory>(
      tuff::PlayHistory::Tools{tuff::AskForRestart, tuff::IsFastForwardWanted});
};

namespace {

// The history of the session that the context is attached to.
struct AttachedHistory : tuff::Service<AttachedHistory> {
  std::shared_ptr<tuff::PlayHistory> history;
};

uint16_t ToPort(int port) {
  if (port < 0 || port > UINT16_MAX)
    throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("{} is not a port", port));
  return static_cast<uint16_t>(port);
}

}  // namespace

AKUStatus AKUDevRunConsole(int port) {
  return Try([&] { tuff::RunConsoleClient(ToPort(port)); });
}

AKUDevSession* AKUDevOpen(int port) {
  AKUDevSession* session = nullptr;
  Try([&] { session = new AKUDevSession{tuff::DevSession::Open(ToPort(port))}; });
  return session;
}

void AKUDevClose(AKUDevSession* session) { delete session; }

int AKUDevGetPort(const AKUDevSession* session) {
  int port = 0;
  Try([&] { port = Required(session, "the session")->shared->GetPort(); });
  return port;
}

AKUStatus AKUDevAddTerminal(AKUDevSession* session) {
  return Try([&] { Required(session, "the session")->shared->AddTerminalConsole(); });
}

AKUStatus AKUDevAttach(AKUDevSession* session, AKUDevIdleFunc idle) {
  return CallOutermost([&] {
    if (Required(session, "the session")->shared.use_count() > 1) {
      throw CallFailure(AKU_BUSY, "the session is attached to a context already");
    }
    session->shared->Attach(idle);
    AttachedHistory::Get().history = session->history;
  });
}

AKUStatus AKUDevKeepHistory() {
  return CallOutermost([] {
    const AttachedHistory* attached = AttachedHistory::Find();
    if (!attached) USRefuse<"dev.noSession", "the context has no development session">();
    FrameTakeover::Get().update = tuff::FastForward::TakeOverUpdate;
    FrameTakeover::Get().render = tuff::FastForward::TakeOverRender;
    if (const tuff::Status started = attached->history->Start(); !started)
      throw CallFailure(AKU_FAILED, "cannot keep the play for restarts: " + started.GetReason());
  });
}

bool AKUDevIsFastForwarding() {
  return Query([] { return tuff::FastForward::IsRunning(); });
}

AKUStatus AKUDevWaitForDebugger() {
  return CallOutermost([] { tuff::WaitForDebugger(); });
}

AKUDevState AKUDevGetState() {
  static_assert(static_cast<int>(tuff::DevState::Ending) == AKU_DEV_ENDING);
  return Query([] { return static_cast<AKUDevState>(tuff::GetDevState()); });
}
