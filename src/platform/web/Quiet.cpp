#include "platform/Quiet.h"

#include <cstdio>

// This is in Quiet.js.
extern "C" void TuffMuteOutput(bool muted);

namespace tuff::platform {

void RunWithoutStandardOutput(const std::function<void()>& call) {
  std::fflush(stdout);
  TuffMuteOutput(true);
  call();
  std::fflush(stdout);
  TuffMuteOutput(false);
}

void RunWithoutSoundErrors(const std::function<void()>& call) { call(); }

}  // namespace tuff::platform
