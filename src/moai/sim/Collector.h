#pragma once

#include "moai/core/MOAIContext.h"

namespace tuff {

// The garbage collection that the loop does, beside what Lua does as scripts allocate.
class Collector : public Service<Collector> {
 public:
  void RequestFull() { mFullIsDue = true; }
  void SetActive(bool active) { mActive = active; }
  void SetStepSize(int kilobytes) { mStepSize = kilobytes; }

  void CollectIfDue();
  void Step() const;

 private:
  int mStepSize = 0;
  bool mFullIsDue = true;
  bool mActive = true;
};

}  // namespace tuff
