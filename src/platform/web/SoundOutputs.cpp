#include "platform/SoundOutputs.h"

namespace tuff::platform {

// A browser follows the default output by itself.
std::unique_ptr<DefaultOutputWatcher> DefaultOutputWatcher::Start() { return nullptr; }

}  // namespace tuff::platform
