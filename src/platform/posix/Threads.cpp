#include "platform/Threads.h"

#include <cstdlib>
#include <string_view>

namespace tuff::platform {

bool CanStartThreads() {
  const char* setting = std::getenv("TUFF_THREADS");  // NOLINT(concurrency-mt-unsafe)
  return !setting || std::string_view(setting) != "0";
}

}  // namespace tuff::platform
