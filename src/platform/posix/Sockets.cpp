#include "platform/Sockets.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <fstream>
#include <sstream>
#include <system_error>

namespace tuff::platform {
namespace {

struct LoopbackAddress {
  explicit LoopbackAddress(uint16_t port)
      : value{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}} {}
  sockaddr* Get() { return reinterpret_cast<sockaddr*>(&value); }

  sockaddr_in value;
  socklen_t size = sizeof value;
};

void EnableOption(int socket, int level, int option) {
  const int yes = 1;
  setsockopt(socket, level, option, &yes, sizeof yes);
}

bool MayRetry(int error) { return error == EAGAIN || error == EINTR; }

// Formats an address as Linux's tables of sockets do. A client may reach IPv4 through an IPv6
// socket.
std::string FormatForTable(const sockaddr_in& address, bool isIpv6) {
  std::array<char, 40> text{};
  std::snprintf(text.data(), text.size(), "%016X%08X%08X:%04X", 0U, htonl(0xFFFF),
                address.sin_addr.s_addr, ntohs(address.sin_port));
  constexpr size_t kMappingDigits = 24;
  return text.data() + (isIpv6 ? 0 : kMappingDigits);
}

// Linux lists each socket with its owner.
bool IsOwnUsersPeer(const sockaddr_in& peer, const sockaddr_in& listener) {
  for (const bool isIpv6 : {false, true}) {
    const std::string theirs = FormatForTable(peer, isIpv6);
    const std::string ours = FormatForTable(listener, isIpv6);
    std::ifstream table(isIpv6 ? "/proc/net/tcp6" : "/proc/net/tcp");
    for (std::string line; std::getline(table, line);) {
      std::istringstream row(line);
      std::string local, remote, skipped;
      uid_t owner = 0;
      uint64_t inode = 0;
      row >> skipped >> local >> remote >> skipped >> skipped >> skipped >> skipped >> owner >>
          skipped >> inode;
      // A socket that has been closed has no inode, and is listed as root's.
      if (row && local == theirs && remote == ours && inode != 0) return owner == geteuid();
    }
  }
  return false;
}

}  // namespace

Socket Socket::Connect(uint16_t port) {
  const int handle = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  Socket connection(handle);
  LoopbackAddress address(port);
  if (handle < 0 || connect(handle, address.Get(), address.size) != 0)
    throw std::system_error(errno, std::generic_category());
  return connection;
}

Socket::~Socket() {
  if (mHandle != kNone) close(static_cast<int>(mHandle));
}

Socket::State Socket::Receive(std::string& bytes) const {
  std::array<char, 65536> block;
  const ssize_t count = recv(static_cast<int>(mHandle), block.data(), block.size(), MSG_DONTWAIT);
  if (count < 0) return MayRetry(errno) ? State::Open : State::Broken;
  bytes.append(block.data(), static_cast<size_t>(count));
  return count > 0 ? State::Open : State::Ended;
}

bool Socket::Send(std::string& bytes) const {
  if (bytes.empty()) return true;
  const ssize_t count =
      send(static_cast<int>(mHandle), bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
  if (count < 0) return MayRetry(errno);
  bytes.erase(0, static_cast<size_t>(count));
  return true;
}

void Socket::EndSending() const { shutdown(static_cast<int>(mHandle), SHUT_WR); }

void Socket::Wait(std::chrono::milliseconds limit) const {
  pollfd request{static_cast<int>(mHandle), POLLIN, 0};
  poll(&request, 1, static_cast<int>(limit.count()));
}

Listener::Listener(uint16_t port)
    : mSocket(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
  const int handle = static_cast<int>(mSocket.mHandle);
  LoopbackAddress address(port);
  if (handle >= 0) EnableOption(handle, SOL_SOCKET, SO_REUSEADDR);
  if (handle < 0 || bind(handle, address.Get(), address.size) != 0 ||
      listen(handle, SOMAXCONN) != 0 || getsockname(handle, address.Get(), &address.size) != 0) {
    const std::error_code error(errno, std::generic_category());
    throw std::system_error(error, "cannot listen on port " + std::to_string(port));
  }
  mPort = ntohs(address.value.sin_port);
}

std::optional<Socket> Listener::Accept() const {
  LoopbackAddress peer(0);
  const int handle =
      accept4(static_cast<int>(mSocket.mHandle), peer.Get(), &peer.size, SOCK_CLOEXEC);
  Socket connection(handle);
  if (handle < 0 || !IsOwnUsersPeer(peer.value, LoopbackAddress(mPort).value)) return std::nullopt;
  EnableOption(handle, IPPROTO_TCP, TCP_NODELAY);
  return connection;
}

}  // namespace tuff::platform
