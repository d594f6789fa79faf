#pragma once

#include <memory>
#include <vector>

#include "moai/tools/port/DevPort.h"

namespace tuff {

class Console;
class Editors;
class LiveGame;

// The port and whoever is connected. It belongs to the host, so that it outlasts a game's restart.
class DevSession {
 public:
  // Throws std::system_error if it cannot listen.
  explicit DevSession(uint16_t port);
  DevSession(const DevSession&) = delete;
  DevSession& operator=(const DevSession&) = delete;
  ~DevSession();

  uint16_t GetPort() const { return mPort.GetNumber(); }
  void AddTerminalConsole();
  Editors& GetEditors() const { return *mEditors; }

  // Admits new connections, and answers all of them.
  void Serve(LiveGame& game);
  // Shows lines of the log to those who are connected.
  void Announce(std::string_view text, bool isError);

 private:
  DevPort mPort;
  std::vector<std::unique_ptr<Console>> mConsoles;
  std::unique_ptr<Editors> mEditors;
};

}  // namespace tuff
