#include "moai/tools/port/Connection.h"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

namespace tuff {
namespace {

// Reading pauses here, which is above the largest message of either protocol.
constexpr size_t kMostReceived = size_t{2} << 20U;
constexpr size_t kMostUnsent = size_t{32} << 20U;

bool IsPassing(int error) { return error == EAGAIN || error == EINTR; }

}  // namespace

Connection::Connection() : mInput(STDIN_FILENO), mOutput(STDOUT_FILENO) {}

Connection::~Connection() {
  if (!IsTerminal()) close(mInput);
}

bool Connection::CanRead() const {
  // Reading would stop a background job.
  if (IsTerminal() && isatty(mInput) != 0 && tcgetpgrp(mInput) != getpgrp()) return false;
  pollfd request{mInput, POLLIN, 0};
  return poll(&request, 1, 0) > 0;
}

void Connection::Exchange() {
  Flush();
  if (mHasEnded || mReceived.size() >= kMostReceived || !CanRead()) return;
  std::array<char, 65536> block;
  const ssize_t count = read(mInput, block.data(), block.size());
  if (count > 0) {
    mReceived.append(block.data(), static_cast<size_t>(count));
  } else if (count == 0) {
    mHasEnded = true;
  } else if (!IsPassing(errno)) {
    Drop();
  }
}

void Connection::Send(std::string_view bytes) {
  if (mIsDropped) return;
  if (IsTerminal()) {
    // In order with what the game prints.
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
    return;
  }
  if (mUnsent.size() > kMostUnsent) return Drop();
  mUnsent += bytes;
  Flush();
}

void Connection::Flush() {
  if (mUnsent.empty()) return;
  const ssize_t count = send(mOutput, mUnsent.data(), mUnsent.size(), MSG_NOSIGNAL);
  if (count >= 0) {
    mUnsent.erase(0, static_cast<size_t>(count));
  } else if (!IsPassing(errno)) {
    Drop();
  }
}

void Connection::Drop() {
  mHasEnded = mIsDropped = true;
  mReceived.clear();
  mUnsent.clear();
}

}  // namespace tuff
