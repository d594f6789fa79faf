#include "platform/Sockets.h"

#include <algorithm>
#include <array>
#include <climits>
#include <span>
#include <vector>

#include "platform/windows/Win32.h"

// These need winsock2.h before them, and the second needs the first.
#include <ws2tcpip.h>
// clang-format off
#include <iphlpapi.h>
// clang-format on

namespace tuff::platform {
namespace {

struct LoopbackAddress {
  explicit LoopbackAddress(uint16_t port) {
    value.sin_family = AF_INET;
    value.sin_port = htons(port);
    value.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  }
  sockaddr* Get() { return reinterpret_cast<sockaddr*>(&value); }

  sockaddr_in value{};
  int size = sizeof value;
};

intptr_t OpenSocket() {
  WSADATA ignored;
  WSAStartup(MAKEWORD(2, 2), &ignored);
  return static_cast<intptr_t>(WSASocketW(AF_INET, SOCK_STREAM, 0, nullptr, 0,
                                          WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT));
}

void EnableOption(SOCKET socket, int level, int option) {
  const BOOL yes = TRUE;
  setsockopt(socket, level, option, reinterpret_cast<const char*>(&yes), sizeof yes);
}

void NeverBlock(SOCKET socket) {
  u_long yes = 1;
  ioctlsocket(socket, static_cast<long>(FIONBIO), &yes);  // NOLINT(google-runtime-int)
}

bool WouldBlock() { return WSAGetLastError() == WSAEWOULDBLOCK; }

// Windows lists each connection with its process. Returns 0 if no row passes the test.
template <class Table, class Test>
DWORD FindOwner(ULONG family, Test test) {
  std::vector<char> bytes;
  DWORD size = 0;
  DWORD result = ERROR_INSUFFICIENT_BUFFER;
  while (result == ERROR_INSUFFICIENT_BUFFER) {
    bytes.resize(size);
    result =
        GetExtendedTcpTable(bytes.data(), &size, FALSE, family, TCP_TABLE_OWNER_PID_CONNECTIONS, 0);
  }
  if (result != NO_ERROR) return 0;
  const auto* table = reinterpret_cast<const Table*>(bytes.data());
  const std::span rows(table->table, table->dwNumEntries);
  const auto found = std::ranges::find_if(rows, test);
  return found == rows.end() ? 0 : found->dwOwningPid;
}

// A client may reach IPv4 through an IPv6 socket.
DWORD FindProcessOfPeer(const sockaddr_in& peer, const sockaddr_in& listener) {
  const auto hasPorts = [&](const auto& row) {
    return static_cast<u_short>(row.dwLocalPort) == peer.sin_port &&
           static_cast<u_short>(row.dwRemotePort) == listener.sin_port;
  };
  const DWORD owner = FindOwner<MIB_TCPTABLE_OWNER_PID>(AF_INET, [&](const auto& row) {
    return hasPorts(row) && row.dwLocalAddr == peer.sin_addr.s_addr &&
           row.dwRemoteAddr == listener.sin_addr.s_addr;
  });
  if (owner != 0) return owner;
  const auto isMapped = [](const UCHAR(&address)[16], const sockaddr_in& from) {
    constexpr std::array<UCHAR, 12> kMapping{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};
    return std::memcmp(address, kMapping.data(), kMapping.size()) == 0 &&
           std::memcmp(&address[kMapping.size()], &from.sin_addr, sizeof from.sin_addr) == 0;
  };
  return FindOwner<MIB_TCP6TABLE_OWNER_PID>(AF_INET6, [&](const auto& row) {
    return hasPorts(row) && isMapped(row.ucLocalAddr, peer) && isMapped(row.ucRemoteAddr, listener);
  });
}

// Returns the bytes of the security identifier of the process's user, or none.
std::string ReadUserOf(DWORD processId) {
  const OwnedHandle process(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, processId));
  HANDLE opened = nullptr;
  if (!process || !OpenProcessToken(process.get(), TOKEN_QUERY, &opened)) return {};
  const OwnedHandle token(opened);
  struct {
    TOKEN_USER user;
    std::array<char, SECURITY_MAX_SID_SIZE> room;
  } answer{};
  DWORD size = 0;
  if (!GetTokenInformation(token.get(), TokenUser, &answer, sizeof answer, &size)) return {};
  return {static_cast<const char*>(answer.user.User.Sid), GetLengthSid(answer.user.User.Sid)};
}

bool IsOwnUsersPeer(const sockaddr_in& peer, const sockaddr_in& listener) {
  const std::string user = ReadUserOf(FindProcessOfPeer(peer, listener));
  return !user.empty() && user == ReadUserOf(GetCurrentProcessId());
}

}  // namespace

Socket Socket::Connect(uint16_t port) {
  Socket connection(OpenSocket());
  LoopbackAddress address(port);
  if (const std::error_code error =
          ErrorUnless(connect(connection.mHandle, address.Get(), address.size) == 0))
    throw std::system_error(error);
  NeverBlock(connection.mHandle);
  return connection;
}

Socket::~Socket() {
  if (mHandle != kNone) closesocket(mHandle);
}

Socket::State Socket::Receive(std::string& bytes) const {
  std::array<char, 65536> block;
  const int count = recv(mHandle, block.data(), block.size(), 0);
  if (count < 0) return WouldBlock() ? State::Open : State::Broken;
  bytes.append(block.data(), static_cast<size_t>(count));
  return count > 0 ? State::Open : State::Ended;
}

bool Socket::Send(std::string& bytes) const {
  if (bytes.empty()) return true;
  const int count =
      send(mHandle, bytes.data(), static_cast<int>(std::min<size_t>(bytes.size(), INT_MAX)), 0);
  if (count < 0) return WouldBlock();
  bytes.erase(0, static_cast<size_t>(count));
  return true;
}

void Socket::EndSending() const { shutdown(mHandle, SD_SEND); }

void Socket::Wait(std::chrono::milliseconds limit) const {
  WSAPOLLFD request{static_cast<SOCKET>(mHandle), POLLRDNORM, 0};
  WSAPoll(&request, 1, static_cast<int>(limit.count()));
}

Listener::Listener(uint16_t port) : mSocket(OpenSocket()) {
  const auto handle = static_cast<SOCKET>(mSocket.mHandle);
  LoopbackAddress address(port);
  // Without this, another user's program could take the port over.
  EnableOption(handle, SOL_SOCKET, SO_EXCLUSIVEADDRUSE);
  if (const std::error_code error = ErrorUnless(
          bind(handle, address.Get(), address.size) == 0 && listen(handle, SOMAXCONN) == 0 &&
          getsockname(handle, address.Get(), &address.size) == 0))
    throw std::system_error(error, "cannot listen on port " + std::to_string(port));
  NeverBlock(handle);
  mPort = ntohs(address.value.sin_port);
}

// The new socket has the listener's settings, so it never blocks.
std::optional<Socket> Listener::Accept() const {
  LoopbackAddress peer(0);
  Socket connection(static_cast<intptr_t>(accept(mSocket.mHandle, peer.Get(), &peer.size)));
  if (connection.mHandle == Socket::kNone ||
      !IsOwnUsersPeer(peer.value, LoopbackAddress(mPort).value))
    return std::nullopt;
  EnableOption(connection.mHandle, IPPROTO_TCP, TCP_NODELAY);
  return connection;
}

}  // namespace tuff::platform
