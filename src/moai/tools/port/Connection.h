#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "platform/Sockets.h"

namespace tuff {

// A buffered stream of bytes to and from a peer, which never makes the game wait.
class Connection {
 public:
  explicit Connection(platform::Socket socket) : mSocket(std::move(socket)) {}
  // Uses standard input and output, and leaves them open.
  Connection() = default;

  // Sends what is waiting, and reads some of what has come.
  void Exchange();
  // The reader erases what it has used.
  std::string& GetReceived() { return mReceived; }
  // A peer that leaves too much unread is dropped.
  void Send(std::string_view bytes);

  bool IsTerminal() const { return !mSocket; }
  // Whether nothing more will come.
  bool HasEnded() const { return mHasEnded; }
  bool HasUnsent() const { return !mUnsent.empty(); }
  void Drop();

 private:
  void Flush();

  std::optional<platform::Socket> mSocket;
  std::string mReceived;
  std::string mUnsent;
  bool mHasEnded = false;
  bool mIsDropped = false;
};

}  // namespace tuff
