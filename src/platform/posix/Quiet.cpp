#include "platform/Quiet.h"

#include <fcntl.h>
#include <unistd.h>

#include <cstdarg>
#include <cstdio>

#include "platform/Library.h"

namespace tuff::platform {
namespace {

class MutedStandardOutput {
 public:
  MutedStandardOutput() {
    flockfile(stdout);
    std::fflush(stdout);
    if (mSaved >= 0 && mSink >= 0) dup2(mSink, STDOUT_FILENO);
  }
  MutedStandardOutput(const MutedStandardOutput&) = delete;
  MutedStandardOutput& operator=(const MutedStandardOutput&) = delete;
  ~MutedStandardOutput() {
    std::fflush(stdout);
    if (mSaved >= 0) dup2(mSaved, STDOUT_FILENO);
    for (const int descriptor : {mSaved, mSink}) {
      if (descriptor >= 0) close(descriptor);
    }
    funlockfile(stdout);
  }

 private:
  int mSaved = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  int mSink = open("/dev/null", O_WRONLY | O_CLOEXEC);
};

// ALSA prints eight lines when there is no sound card.
class MutedAlsa {
 public:
  MutedAlsa() {
    if (mSet) mPrevious = mSet([](const char*, int, const char*, int, const char*, va_list) {});
  }
  MutedAlsa(const MutedAlsa&) = delete;
  MutedAlsa& operator=(const MutedAlsa&) = delete;
  ~MutedAlsa() {
    if (mSet) mSet(mPrevious);
  }

 private:
  using Handler = void (*)(const char* file, int line, const char* function, int error,
                           const char* format, va_list arguments);
  using Setter = Handler(Handler);

  // OpenAL loads ALSA at run time too, so it may be absent.
  Setter* mSet = Library("libasound.so.2").Find<Setter>("snd_lib_error_set_local");
  Handler mPrevious = nullptr;
};

}  // namespace

void RunWithoutStandardOutput(const std::function<void()>& call) {
  const MutedStandardOutput muted;
  call();
}

void RunWithoutSoundErrors(const std::function<void()>& call) {
  const MutedAlsa muted;
  call();
}

}  // namespace tuff::platform
