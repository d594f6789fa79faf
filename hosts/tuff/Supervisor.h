#pragma once

namespace tuff::host {

// Something that takes part in a Player's run. Each call may throw a HostError.
class Supervisor {
 public:
  virtual ~Supervisor() = default;

  // The game has been opened, and none of its scripts has run.
  virtual void OnGameOpened() = 0;
  // False ends the run.
  virtual bool WantsFrame() = 0;
  // Whether frames run even if the scripts have opened no window.
  virtual bool NeedsFrames() const = 0;
};

}  // namespace tuff::host
