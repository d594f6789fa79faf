#pragma once

#include <memory>

// Live development of the current context, as a host sees it; aku_dev.h describes each part.
namespace tuff {

class DevSession;

enum class DevState { Off, Running, Failed, Restarting, Ending };

void StartDevelopment(std::shared_ptr<DevSession> session, bool (*idle)());
void WaitForDebugger();
DevState GetDevState();
void AskForRestart(bool fromBeginning);
// Whether the context is ending for a restart that will be fast-forwarded.
bool IsFastForwardWanted();

}  // namespace tuff
