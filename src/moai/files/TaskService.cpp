#include "moai/files/TaskService.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "moai/core/Clock.h"
#include "moai/files/Path.h"
#include "platform/Threads.h"

namespace tuff {

// Runs jobs in order. Where there can be no thread, the callers of Poll and WaitFor run them.
class TaskService::Worker {
 public:
  Worker() {
    if (platform::CanStartThreads()) mThread = std::thread([this] { Run(); });
  }
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;
  ~Worker() {
    {
      const std::scoped_lock lock(mMutex);
      std::erase_if(mJobs, [](const Job& job) { return !job.essential; });
      mStopping = true;
    }
    mChanged.notify_one();
    mThread.joinable() ? mThread.join() : Run();
  }

  // The job is finished once the count that Poll gives has reached the result.
  uint64_t Add(std::function<void()> work, bool essential) {
    {
      const std::scoped_lock lock(mMutex);
      mJobs.push_back({std::move(work), essential});
    }
    mChanged.notify_one();
    return ++mAddedCount;
  }

  // Returns how many jobs have finished. Without a thread, it first runs at least one.
  uint64_t Poll() {
    if (mThread.joinable()) return mFinishedCount;
    constexpr std::chrono::milliseconds kBudget{4};
    const auto deadline = std::chrono::steady_clock::now() + kBudget;
    for (std::unique_lock lock(mMutex); !mJobs.empty();) {
      RunNext(lock);
      if (std::chrono::steady_clock::now() >= deadline) break;
    }
    return mFinishedCount;
  }

  void WaitFor(uint64_t ticket) {
    std::unique_lock lock(mMutex);
    while (!mThread.joinable() && mFinishedCount < ticket) RunNext(lock);
    mFinished.wait(lock, [&] { return mFinishedCount >= ticket; });
  }

 private:
  struct Job {
    std::function<void()> work;
    bool essential;
  };

  void Run() {
    for (std::unique_lock lock(mMutex);;) {
      mChanged.wait(lock, [this] { return mStopping || !mJobs.empty(); });
      if (mJobs.empty()) return;
      RunNext(lock);
    }
  }

  void RunNext(std::unique_lock<std::mutex>& lock) {
    Job job = std::move(mJobs.front());
    mJobs.pop_front();
    lock.unlock();
    std::exchange(job.work, nullptr)();
    lock.lock();
    ++mFinishedCount;
    mFinished.notify_one();
  }

  std::mutex mMutex;
  std::condition_variable mChanged;
  std::condition_variable mFinished;
  std::deque<Job> mJobs;
  bool mStopping = false;
  uint64_t mAddedCount = 0;
  std::atomic<uint64_t> mFinishedCount = 0;
  std::thread mThread;
};

TaskService::TaskService() = default;
TaskService::~TaskService() { Stop(); }

void TaskService::Submit(Task task) {
  const bool usesWorker = task.inBackground && !mIsRepeatable && !Clock::Get().IsVirtual();
  const bool saves = !task.savedFile.empty();
  if (saves) CompleteSavesExcept(task.savedFile, usesWorker ? Lane::Worker : Lane::Publish);
  task.savedFile = FoldCase(task.savedFile);
  uint64_t ticket = 0;
  if (usesWorker) {
    if (!mWorker) mWorker = std::make_unique<Worker>();
    ticket = mWorker->Add(std::move(task.work), saves);
  }
  mWaiting.push_back({std::move(task), ticket});
}

void TaskService::CompleteSavesExcept(std::string_view path, std::optional<Lane> inOrderAnyway) {
  if (mWaiting.empty()) return;
  const std::string folded = FoldCase(path);
  for (Waiting& waiting : mWaiting) {
    const Lane lane = waiting.ticket != 0 ? Lane::Worker : Lane::Publish;
    const std::string& file = waiting.task.savedFile;
    if (lane == inOrderAnyway || file.empty() || !IsWithin(folded, file)) continue;
    if (lane == Lane::Worker) {
      mWorker->WaitFor(waiting.ticket);
    } else {
      std::exchange(waiting.task.work, [] {})();
    }
  }
}

void TaskService::PublishFinished() {
  const uint64_t finishedCount = mWorker ? mWorker->Poll() : 0;
  const auto unfinishedEnd =
      std::stable_partition(mWaiting.begin(), mWaiting.end(),
                            [&](const Waiting& waiting) { return waiting.ticket > finishedCount; });
  const std::vector<Waiting> finished(std::make_move_iterator(unfinishedEnd),
                                      std::make_move_iterator(mWaiting.end()));
  mWaiting.erase(unfinishedEnd, mWaiting.end());
  for (const Waiting& waiting : finished) {
    if (waiting.ticket == 0) waiting.task.work();
  }
  for (const Waiting& waiting : finished) {
    try {
      waiting.task.done();
    } catch (const std::exception& error) {
      USWarn<"task.failed", "a task's `done` failed: {}">(error.what());
    }
  }
}

void TaskService::Stop() {
  mWorker.reset();
  for (const Waiting& waiting : std::exchange(mWaiting, {})) {
    if (waiting.ticket == 0 && !waiting.task.savedFile.empty()) waiting.task.work();
    if (waiting.task.doneAtExit) waiting.task.doneAtExit();
  }
}

}  // namespace tuff
