#pragma once

#include <optional>

#include "moai/sim/HostEvent.h"

namespace tuff {

// Records what drives the loop, or plays it back.
class LoopTape {
 public:
  virtual ~LoopTape() = default;

  // Returns whether the event is to reach the game.
  virtual bool OnHostEvent(const HostEvent& event) = 0;
  // Called after the host has opened the window that a script asked for.
  virtual void OnWindowOpened() {}
  virtual void OnFrameStart() = 0;
  virtual void OnStep(double /*seconds*/) {}
  // Called in place of a frame's steps while a tool has paused the game.
  virtual void OnHeld() = 0;
  // These two are called before and after the game's own shutdown.
  virtual void OnLastFrameEnd() = 0;
  virtual void OnEnd() = 0;
  // Called when a script ends the process, after its last write. No destructor runs.
  virtual void OnExit() = 0;

  // Whether it records or plays a replay file. If not, it only serves restarts under --dev.
  virtual bool IsForReplayFile() const = 0;
  // Whether a restarted game is on its way back to where it was.
  virtual bool IsFastForwarding() const = 0;

  // If this is true, a frame takes the steps that TakeStep gives, whatever the clock says.
  virtual bool DictatesSteps() const { return false; }
  virtual std::optional<double> TakeStep() { return std::nullopt; }
};

}  // namespace tuff
