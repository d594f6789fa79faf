#include "platform/BrokenPipes.h"

#include <pthread.h>

#include <csignal>

namespace tuff::platform {
namespace {

// Blocks SIGPIPE on this thread alone, as the process's handlers belong to the host.
class BlockedSigpipe {
 public:
  BlockedSigpipe() {
    sigemptyset(&mSigpipe);
    sigaddset(&mSigpipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &mSigpipe, &mFormerMask);
  }
  BlockedSigpipe(const BlockedSigpipe&) = delete;
  BlockedSigpipe& operator=(const BlockedSigpipe&) = delete;
  ~BlockedSigpipe() {
    // A pending signal must be consumed, or it would arrive as soon as it is unblocked.
    const timespec noWait{};
    sigtimedwait(&mSigpipe, nullptr, &noWait);
    pthread_sigmask(SIG_SETMASK, &mFormerMask, nullptr);
  }

 private:
  sigset_t mSigpipe{};
  sigset_t mFormerMask{};
};

}  // namespace

void RunSafeFromBrokenPipes(const std::function<void()>& call) {
  const BlockedSigpipe blocked;
  call();
}

}  // namespace tuff::platform
