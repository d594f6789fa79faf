#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

// TCP on 127.0.0.1, for the development tools. Child processes do not inherit the sockets.
namespace tuff::platform {

// One end of a connection. Sending and receiving never block.
class Socket {
 public:
  enum class State { Open, Ended, Broken };

  // Throws std::system_error if nothing listens on the port.
  static Socket Connect(uint16_t port);
  Socket(Socket&& other) noexcept : mHandle(std::exchange(other.mHandle, kNone)) {}
  ~Socket();

  // Appends some of the bytes that have arrived. `Ended` means that the peer will send no more.
  State Receive(std::string& bytes) const;
  // Sends as many bytes as the system takes now, and erases those. False if the connection broke.
  bool Send(std::string& bytes) const;
  // Tells the peer that nothing more will be sent. Its answers still arrive.
  void EndSending() const;
  // Blocks until Receive has something to report, or the time is up.
  void Wait(std::chrono::milliseconds limit) const;

 private:
  friend class Listener;
  static constexpr intptr_t kNone = -1;

  explicit Socket(intptr_t handle) : mHandle(handle) {}

  intptr_t mHandle;
};

// A port that admits only the processes of the user who runs this one.
class Listener {
 public:
  // With 0 the system chooses the port. Throws std::system_error.
  explicit Listener(uint16_t port);

  uint16_t GetPort() const { return mPort; }
  // Returns at once, with a new connection if one is waiting. Another user's is closed instead.
  std::optional<Socket> Accept() const;

 private:
  Socket mSocket;
  uint16_t mPort;
};

}  // namespace tuff::platform
