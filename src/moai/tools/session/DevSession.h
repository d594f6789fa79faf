#pragma once

#include <cstdint>
#include <memory>

// Live development as a host sees it; aku_dev.h describes each part.
namespace tuff {

// The port and whoever is connected. It belongs to the host, so that it outlasts a game's restart.
class DevSession {
 public:
  // Throws std::system_error if it cannot listen.
  static std::shared_ptr<DevSession> Open(uint16_t port);
  virtual ~DevSession() = default;

  virtual uint16_t GetPort() const = 0;
  virtual void AddTerminalConsole() = 0;
  // Serves the current context, which shares the session until it stops.
  virtual void Attach(bool (*idle)()) = 0;
};

enum class DevState { Off, Running, Failed, Restarting, Ending };

// These concern the current context.
void WaitForDebugger();
DevState GetDevState();
void AskForRestart(bool fromBeginning);
// Whether the context is ending for a restart that will be fast-forwarded.
bool IsFastForwardWanted();

}  // namespace tuff
