#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "moai/core/MOAIContext.h"

namespace tuff {

// Runs work on the context's one background thread, in order, and reports back between frames.
// Where there can be no thread, each Publish does a few milliseconds of that work, in the same
// order.
class TUFF_API TaskService : public Service<TaskService> {
 public:
  struct Task {
    // Must not throw, or touch Lua, objects or services, nor capture anything that does.
    std::function<void()> work;
    // Runs in Publish, and is destroyed on the context's thread.
    std::function<void()> done;
    // If false, the work is done in the next Publish. So is all work while the clock is virtual,
    // which keeps such runs deterministic.
    bool inBackground = true;
    // The clean path of the file that it writes, if any. Such work is done even if the context
    // ends first, and before any later use of that file.
    std::string savedFile{};
    // Runs in place of `done` if the context ends first, to report a failed save.
    std::function<void()> doneAtExit{};
  };

  TaskService();
  ~TaskService();

  void Submit(Task task);
  // From now on all work is done in Publish, even on the real clock.
  void MakeRepeatable() { mIsRepeatable = true; }
  // Called at the start of each frame. A task that a `done` callback submits waits for a later
  // call.
  void Publish() {
    ++mFrameCount;
    if (!mWaiting.empty()) PublishFinished();
  }
  // Counts the calls of Publish. Unlike the clock's count, it goes up without a window too.
  uint32_t GetFrameCount() const { return mFrameCount; }
  // Completes the saves to a clean path, or below it. They still report back in Publish.
  void CompleteSaves(std::string_view path) { CompleteSavesExcept(path, std::nullopt); }
  // Completes the saves, without calling `done`, and ends the thread.
  void Stop();

 private:
  class Worker;

  struct Waiting {
    Task task;
    uint64_t ticket;  // 0 if the work is left to Publish.
  };

  enum class Lane { Publish, Worker };

  void CompleteSavesExcept(std::string_view path, std::optional<Lane> inOrderAnyway);
  void PublishFinished();

  std::vector<Waiting> mWaiting;
  std::unique_ptr<Worker> mWorker;
  uint32_t mFrameCount = 0;
  bool mIsRepeatable = false;
};

}  // namespace tuff
