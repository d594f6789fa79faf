#include "platform/Quiet.h"

#include <fcntl.h>
#include <io.h>

#include <cstdio>

namespace tuff::platform {
namespace {

class MutedStandardOutput {
 public:
  MutedStandardOutput() {
    _lock_file(stdout);
    std::fflush(stdout);
    if (mSaved >= 0 && mSink >= 0) _dup2(mSink, _fileno(stdout));
  }
  MutedStandardOutput(const MutedStandardOutput&) = delete;
  MutedStandardOutput& operator=(const MutedStandardOutput&) = delete;
  ~MutedStandardOutput() {
    std::fflush(stdout);
    if (mSaved >= 0) _dup2(mSaved, _fileno(stdout));
    for (const int descriptor : {mSaved, mSink}) {
      if (descriptor >= 0) _close(descriptor);
    }
    _unlock_file(stdout);
  }

 private:
  int mSaved = _dup(_fileno(stdout));
  int mSink = _open("NUL", _O_WRONLY | _O_NOINHERIT);
};

}  // namespace

void RunWithoutStandardOutput(const std::function<void()>& call) {
  const MutedStandardOutput muted;
  call();
}

// Windows' sound library prints nothing.
void RunWithoutSoundErrors(const std::function<void()>& call) { call(); }

}  // namespace tuff::platform
