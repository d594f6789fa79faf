#pragma once

#include <string>
#include <string_view>

namespace tuff {

// A buffered stream of bytes to and from a peer, which never makes the game wait.
class Connection {
 public:
  // Takes over a socket that does not block.
  explicit Connection(int socket) : mInput(socket), mOutput(socket) {}
  // Standard input and output, which stay open.
  Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  // Sends what is waiting, and reads some of what has come.
  void Exchange();
  // The reader erases what it has used.
  std::string& GetReceived() { return mReceived; }
  // A peer that leaves too much unread is dropped.
  void Send(std::string_view bytes);

  bool IsTerminal() const { return mInput != mOutput; }
  // Whether nothing more will come.
  bool HasEnded() const { return mHasEnded; }
  bool HasUnsent() const { return !mUnsent.empty(); }
  void Drop();

 private:
  void Flush();
  bool CanRead() const;

  int mInput;
  int mOutput;
  std::string mReceived;
  std::string mUnsent;
  bool mHasEnded = false;
  bool mIsDropped = false;
};

}  // namespace tuff
