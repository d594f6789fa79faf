#pragma once

#include <algorithm>
#include <vector>

#include "moai/core/MOAIContext.h"

namespace tuff {

// The parts of a frame. `Host` is the time outside the engine.
enum class LoopPhase { Host, Loading, Input, Events, Actions, Nodes, Collector, Render };

// Later values restrict the loop more.
enum class Stepping { Free, OneStep, Held };

// A tool that watches or holds the loop.
class LoopObserver {
 public:
  virtual ~LoopObserver() = default;

  // Called once a frame, after the frame hooks. A held game is still drawn.
  virtual Stepping GetStepping() { return Stepping::Free; }
  virtual void OnPhase(LoopPhase /*phase*/) {}
  // Called after the game has drawn; overlays draw here.
  virtual void OnRendered() {}
  // The game is ending the process, so no destructor will run.
  virtual void OnExit() {}
};

// An observer may not add or remove one from inside its calls.
class LoopObservers : public Service<LoopObservers> {
 public:
  void Add(LoopObserver& observer) { mObservers.push_back(&observer); }
  void Remove(LoopObserver& observer) { std::erase(mObservers, &observer); }

  Stepping GetStepping() const {
    Stepping strictest = Stepping::Free;
    for (LoopObserver* observer : mObservers)
      strictest = std::max(strictest, observer->GetStepping());
    return strictest;
  }
  void OnPhase(LoopPhase phase) const {
    for (LoopObserver* observer : mObservers) observer->OnPhase(phase);
  }
  void OnRendered() const {
    for (LoopObserver* observer : mObservers) observer->OnRendered();
  }
  void OnExit() const {
    for (LoopObserver* observer : mObservers) observer->OnExit();
  }

 private:
  std::vector<LoopObserver*> mObservers;
};

}  // namespace tuff
