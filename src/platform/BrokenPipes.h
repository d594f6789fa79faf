#pragma once

#include <functional>

namespace tuff::platform {

// Runs `call` so that a write to a closed connection only fails, where it would end the process.
void RunSafeFromBrokenPipes(const std::function<void()>& call);

}  // namespace tuff::platform
