#pragma once

#include <cstdint>
#include <string>

namespace tuff::platform {

// Lets a second start of a program ask the first to come to the front. It carries no data.
class Doorbell {
 public:
  // Any text is a name. If another process has a bell of that name, this one may never ring.
  explicit Doorbell(const std::string& name);
  Doorbell(const Doorbell&) = delete;
  Doorbell& operator=(const Doorbell&) = delete;
  ~Doorbell();

  // Also hands this process's right to take the focus to the bell's owner.
  static void Ring(const std::string& name);
  // Whether it has rung since the last call. It never blocks.
  bool TakeRing() const;

 private:
  intptr_t mHandle;
};

}  // namespace tuff::platform
