#include "platform/BrokenPipes.h"

namespace tuff::platform {

// On Windows such a write only ever fails.
void RunSafeFromBrokenPipes(const std::function<void()>& call) { call(); }

}  // namespace tuff::platform
