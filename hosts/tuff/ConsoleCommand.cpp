#include "ConsoleCommand.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <string>

#include "HostError.h"

namespace tuff::host {
namespace {

constexpr std::string_view kGreeting = "tuff console 1";

class ConsoleLink {
 public:
  explicit ConsoleLink(int port) : mPort(port) {}
  ConsoleLink(const ConsoleLink&) = delete;
  ConsoleLink& operator=(const ConsoleLink&) = delete;
  ~ConsoleLink() { close(mSocket); }

  void Connect() {
    const sockaddr_in address{
        AF_INET, htons(static_cast<uint16_t>(mPort)), {htonl(INADDR_LOOPBACK)}, {}};
    if (connect(mSocket, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
      throw HostError("no game answers on port {} ({}); start one with --dev", mPort,
                      std::strerror(errno));
    }
    mUnsent = fmt::format("{}{}\n", kGreeting, isatty(STDIN_FILENO) != 0 ? " prompt" : "");
  }

  // Returns false once the game has closed the connection.
  bool Relay() {
    // Nothing that was typed goes to a program that has not shown itself to be a game.
    const bool wantsInput = mIsGreeted && mHasInput && mUnsent.empty();
    const auto events = static_cast<short>(mUnsent.empty() ? POLLIN : POLLIN | POLLOUT);
    std::array<pollfd, 2> ends{{{mSocket, events, 0}, {wantsInput ? STDIN_FILENO : -1, POLLIN, 0}}};
    if (poll(ends.data(), ends.size(), -1) < 0) return errno == EINTR;
    if ((ends[0].revents & POLLOUT) != 0) {
      const ssize_t sent =
          send(mSocket, mUnsent.data(), mUnsent.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
      if (sent > 0) mUnsent.erase(0, static_cast<size_t>(sent));
    }
    if (ends[1].revents != 0) ReadInput();
    return (ends[0].revents & ~POLLOUT) == 0 || ShowAnswer();
  }

 private:
  static std::string ReadSome(int file) {
    std::array<char, 4096> block{};
    const ssize_t count = read(file, block.data(), block.size());
    return {block.data(), count > 0 ? static_cast<size_t>(count) : 0};
  }

  void ReadInput() {
    mUnsent = ReadSome(STDIN_FILENO);
    if (mUnsent.empty() && mIsInLine) mUnsent = "\n";
    mIsInLine = !mUnsent.empty() && !mUnsent.ends_with('\n');
    mHasInput = !mUnsent.empty();
    if (!mHasInput) shutdown(mSocket, SHUT_WR);
  }

  bool ShowAnswer() {
    const std::string bytes = ReadSome(mSocket);
    mAnswer += bytes;
    if (!mIsGreeted) {
      const std::string expected = fmt::format("{}\n", kGreeting);
      mIsGreeted = mAnswer.starts_with(expected);
      if (!mIsGreeted && !bytes.empty() && expected.starts_with(mAnswer)) return true;
      if (!mIsGreeted) throw HostError("what listens on port {} is not a game of yours", mPort);
      mAnswer.erase(0, expected.size());
    }
    std::fwrite(mAnswer.data(), 1, mAnswer.size(), stdout);
    std::fflush(stdout);
    mAnswer.clear();
    return !bytes.empty();
  }

  int mSocket = socket(AF_INET, SOCK_STREAM, 0);
  int mPort;
  std::string mUnsent;
  std::string mAnswer;
  bool mIsGreeted = false;
  bool mHasInput = true;
  bool mIsInLine = false;
};

}  // namespace

void RunConsole(int port) {
  ConsoleLink link(port);
  link.Connect();
  while (link.Relay()) {
  }
}

}  // namespace tuff::host
