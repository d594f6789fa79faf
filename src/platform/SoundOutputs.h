#pragma once

#include <memory>

namespace tuff::platform {

// Learns when the system gives sound another default output, as when a headset is plugged in.
class DefaultOutputWatcher {
 public:
  // Call it after the sound card has opened. Null if the system cannot tell.
  static std::unique_ptr<DefaultOutputWatcher> Start();

  virtual ~DefaultOutputWatcher() = default;
  // Whether the default has changed since the last call. It does not wait.
  virtual bool TakeChange() = 0;
};

}  // namespace tuff::platform
