#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "moai/tools/port/Connection.h"

namespace tuff {

enum class Protocol { Undecided, Console, Debugger, Refused };

// The console's client begins with this line.
constexpr std::string_view kConsoleGreeting = "tuff console 1";

// What a peer speaks, by its first bytes. Whatever a web page sends begins with a method's name or
// a TLS record, and so is refused.
Protocol RecognizeProtocol(std::string_view firstBytes);

// A TCP port on 127.0.0.1 for this user's processes.
class DevPort {
 public:
  struct Arrival {
    Protocol protocol;
    std::unique_ptr<Connection> connection;
  };

  // 0 lets the system choose. Throws std::system_error.
  explicit DevPort(uint16_t port);
  DevPort(const DevPort&) = delete;
  DevPort& operator=(const DevPort&) = delete;
  ~DevPort();

  uint16_t GetNumber() const { return mNumber; }
  // The connections that have shown themselves to be a console or a debugger.
  std::vector<Arrival> TakeArrivals();

 private:
  void Accept();

  int mSocket;
  uint16_t mNumber = 0;
  std::vector<std::unique_ptr<Connection>> mUndecided;  // Oldest first.
};

}  // namespace tuff
