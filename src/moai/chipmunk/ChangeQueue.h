#pragma once

#include <functional>
#include <vector>

#include "moai/core/MOAIContext.h"

namespace tuff::chipmunk {

// Runs steps and structural changes one at a time. Both call handlers while the library is locked,
// so what those ask for waits its turn. All spaces share the queue, as one change can touch
// several.
class ChangeQueue : public Service<ChangeQueue> {
 public:
  // `change` runs now or later, so it holds its objects in USRefs, and warns instead of refusing.
  template <class Change>
  void Run(Change change) {
    if (mBusy) {
      mWaiting.emplace_back(std::move(change));
      return;
    }
    const Turn turn(*this);
    change();
    for (size_t next = 0; next < mWaiting.size(); ++next) {  // NOLINT(modernize-loop-convert)
      std::exchange(mWaiting[next], nullptr)();
    }
  }

 private:
  class Turn {
   public:
    explicit Turn(ChangeQueue& queue) : mQueue(queue) { queue.mBusy = true; }
    Turn(const Turn&) = delete;
    Turn& operator=(const Turn&) = delete;
    ~Turn() {
      mQueue.mWaiting.clear();
      mQueue.mBusy = false;
    }

   private:
    USLuaRuntime::Walk mWalk;
    ChangeQueue& mQueue;
  };

  std::vector<std::function<void()>> mWaiting;
  bool mBusy = false;
};

}  // namespace tuff::chipmunk
