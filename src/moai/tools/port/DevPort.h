#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "moai/tools/port/Connection.h"

namespace tuff {

enum class Protocol { Undecided, Console, Debugger, Refused };

// A console's client begins with this line, and the game answers with the same.
constexpr std::string_view kConsoleGreeting = "tuff console 1";
// Each message of the Debug Adapter Protocol begins with this.
constexpr std::string_view kDapHeader = "Content-Length:";

// Tells a peer's protocol by its first bytes. Whatever a web page sends begins with an HTTP method
// or a TLS record, and so is refused.
Protocol RecognizeProtocol(std::string_view firstBytes);

// A TCP port on 127.0.0.1 for this user's processes.
class DevPort {
 public:
  struct Arrival {
    Protocol protocol;
    std::unique_ptr<Connection> connection;
  };

  // 0 lets the system choose. Throws std::system_error.
  explicit DevPort(uint16_t port) : mListener(port) {}

  uint16_t GetNumber() const { return mListener.GetPort(); }
  // The connections that have shown themselves to be a console or a debugger.
  std::vector<Arrival> TakeArrivals();

 private:
  platform::Listener mListener;
  std::vector<std::unique_ptr<Connection>> mUndecided;  // Oldest first.
};

}  // namespace tuff
