#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>

#include "InputDevice.h"

namespace tuff::host {

// The events of an --input file, one a line: FRAME SENSOR VALUES.
class InputScript {
 public:
  using Event = std::function<void(InputDevice&)>;

  InputScript() = default;
  // Throws a HostError that names the first bad line.
  explicit InputScript(const std::string& path);

  // Queues that frame's events in the file's order. Frames count from 1.
  void Play(int64_t frame, InputDevice& device) const;

 private:
  std::multimap<int64_t, Event> mEvents;
};

}  // namespace tuff::host
