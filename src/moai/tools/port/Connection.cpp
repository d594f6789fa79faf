#include "moai/tools/port/Connection.h"

#include <cstdio>

#include "platform/Terminal.h"

namespace tuff {
namespace {

// Reading pauses at this size, which is above the largest message of either protocol.
constexpr size_t kMostReceived = size_t{2} << 20U;
constexpr size_t kMostUnsent = size_t{32} << 20U;

}  // namespace

void Connection::Exchange() {
  Flush();
  if (mHasEnded || mReceived.size() >= kMostReceived) return;
  if (!mSocket) {
    mHasEnded = !platform::ReadWaitingInput(mReceived);
    return;
  }
  const platform::Socket::State state = mSocket->Receive(mReceived);
  mHasEnded = state != platform::Socket::State::Open;
  if (state == platform::Socket::State::Broken) Drop();
}

void Connection::Send(std::string_view bytes) {
  if (mIsDropped) return;
  if (IsTerminal()) {
    // C's stream keeps the answers in order with what the game prints.
    std::fwrite(bytes.data(), 1, bytes.size(), stdout);
    std::fflush(stdout);
    return;
  }
  if (mUnsent.size() > kMostUnsent) return Drop();
  mUnsent += bytes;
  Flush();
}

void Connection::Flush() {
  if (mSocket && !mSocket->Send(mUnsent)) Drop();
}

void Connection::Drop() {
  mHasEnded = mIsDropped = true;
  mReceived.clear();
  mUnsent.clear();
}

}  // namespace tuff
