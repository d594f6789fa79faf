#include "platform/Doorbell.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <functional>
#include <tuple>

namespace tuff::platform {
namespace {

// An address that starts with a zero byte is no file, and goes when its socket is closed.
struct BellAddress {
  explicit BellAddress(const std::string& name) {
    const std::string text = "tuff-bell-" + std::to_string(std::hash<std::string>()(name));
    text.copy(&value.sun_path[1], text.size());
  }
  const sockaddr* Get() const { return reinterpret_cast<const sockaddr*>(&value); }

  sockaddr_un value{AF_UNIX, {}};
};

int OpenBellSocket() { return socket(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0); }

}  // namespace

Doorbell::Doorbell(const std::string& name) : mHandle(OpenBellSocket()) {
  std::ignore = bind(static_cast<int>(mHandle), BellAddress(name).Get(), sizeof(sockaddr_un));
}

Doorbell::~Doorbell() { close(static_cast<int>(mHandle)); }

void Doorbell::Ring(const std::string& name) {
  const int visitor = OpenBellSocket();
  sendto(visitor, "", 0, 0, BellAddress(name).Get(), sizeof(sockaddr_un));
  close(visitor);
}

bool Doorbell::TakeRing() const {
  char ignored = 0;
  return recv(static_cast<int>(mHandle), &ignored, 1, 0) >= 0;
}

}  // namespace tuff::platform
