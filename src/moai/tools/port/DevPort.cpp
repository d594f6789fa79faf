#include "moai/tools/port/DevPort.h"

#include <arpa/inet.h>
#include <fmt/core.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <fstream>
#include <sstream>
#include <system_error>

#include "moai/tools/debugger/DapMessages.h"

namespace tuff {
namespace {

constexpr size_t kMostUndecided = 16;

// Linux lists each socket with its owner. A client may reach IPv4 through an IPv6 socket.
bool IsOwnUsersPeer(const sockaddr_in& peer, uint16_t port) {
  const std::string theirs =
      fmt::format("{:08X}:{:04X}", peer.sin_addr.s_addr, ntohs(peer.sin_port));
  const std::string ours = fmt::format("{:08X}:{:04X}", htonl(INADDR_LOOPBACK), port);
  const std::string mapped = fmt::format("{:016}{:08X}", 0, htonl(0xFFFF));
  for (const auto& [path, prefix] :
       {std::pair("/proc/net/tcp", std::string()), std::pair("/proc/net/tcp6", mapped)}) {
    std::ifstream table(path);
    for (std::string line; std::getline(table, line);) {
      std::istringstream row(line);
      std::string local, remote, skipped;
      uid_t owner = 0;
      uint64_t inode = 0;
      row >> skipped >> local >> remote >> skipped >> skipped >> skipped >> skipped >> owner >>
          skipped >> inode;
      // A socket that has been closed has no inode, and is listed as root's.
      if (row && local == prefix + theirs && remote == prefix + ours && inode != 0) {
        return owner == geteuid();
      }
    }
  }
  return false;
}

void Enable(int socket, int level, int option) {
  const int yes = 1;
  setsockopt(socket, level, option, &yes, sizeof yes);
}

}  // namespace

Protocol RecognizeProtocol(std::string_view firstBytes) {
  if (firstBytes.starts_with(kConsoleGreeting)) return Protocol::Console;
  if (firstBytes.starts_with(kDapHeader)) return Protocol::Debugger;
  const bool mayBecomeOne =
      kConsoleGreeting.starts_with(firstBytes) || kDapHeader.starts_with(firstBytes);
  return mayBecomeOne ? Protocol::Undecided : Protocol::Refused;
}

DevPort::DevPort(uint16_t port)
    : mSocket(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {}};
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (mSocket >= 0) Enable(mSocket, SOL_SOCKET, SO_REUSEADDR);
  if (mSocket < 0 || bind(mSocket, generic, size) != 0 || listen(mSocket, SOMAXCONN) != 0 ||
      getsockname(mSocket, generic, &size) != 0) {
    const int error = errno;
    if (mSocket >= 0) close(mSocket);
    throw std::system_error(error, std::generic_category(),
                            fmt::format("cannot listen on port {}", port));
  }
  mNumber = ntohs(address.sin_port);
}

DevPort::~DevPort() { close(mSocket); }

void DevPort::Accept() {
  sockaddr_in peer{};
  socklen_t size = sizeof peer;
  const int accepted =
      accept4(mSocket, reinterpret_cast<sockaddr*>(&peer), &size, SOCK_NONBLOCK | SOCK_CLOEXEC);
  if (accepted < 0) return;
  auto connection = std::make_unique<Connection>(accepted);
  if (!IsOwnUsersPeer(peer, mNumber)) return;
  Enable(accepted, IPPROTO_TCP, TCP_NODELAY);
  if (mUndecided.size() == kMostUndecided) mUndecided.erase(mUndecided.begin());
  mUndecided.push_back(std::move(connection));
}

std::vector<DevPort::Arrival> DevPort::TakeArrivals() {
  Accept();
  std::vector<Arrival> arrivals;
  for (std::unique_ptr<Connection>& connection : mUndecided) {
    connection->Exchange();
    const Protocol protocol = RecognizeProtocol(connection->GetReceived());
    if (protocol == Protocol::Console || protocol == Protocol::Debugger) {
      arrivals.push_back({protocol, std::move(connection)});
    } else if (protocol == Protocol::Refused || connection->HasEnded()) {
      connection.reset();
    }
  }
  std::erase(mUndecided, nullptr);
  return arrivals;
}

}  // namespace tuff
