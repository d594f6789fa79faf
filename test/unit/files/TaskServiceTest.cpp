#include <doctest/doctest.h>

#include <chrono>
#include <thread>

#include "NoThreads.h"
#include "moai/files/TaskService.h"

namespace {

// Logs a task's work as its name in lower case, and its callback as the capital.
struct PolledTasks : NoThreads {
  void Submit(char name, const std::string& savedFile = {}) {
    const auto work = [this, name, caller = std::this_thread::get_id()] {
      CHECK(std::this_thread::get_id() == caller);
      std::this_thread::sleep_for(duration);
      log += name;
    };
    tasks.Submit({.work = work,
                  .done = [this, name] { log += static_cast<char>(name - 'a' + 'A'); },
                  .savedFile = savedFile});
  }

  std::string log;
  std::chrono::milliseconds duration{10};  // This is longer than a frame's budget.
  MOAIContext context;
  tuff::TaskService& tasks = tuff::TaskService::Get();
};

}  // namespace

TEST_CASE_FIXTURE(PolledTasks, "without threads, slow tasks take a frame each, in order") {
  for (const char name : {'a', 'b', 'c'}) Submit(name);
  CHECK(log.empty());
  for (const char* expected : {"aA", "aAbB", "aAbBcC", "aAbBcC"}) {
    tasks.Publish();
    CHECK(log == expected);
  }
}

TEST_CASE_FIXTURE(PolledTasks, "without threads, quick tasks share a frame") {
  duration = {};
  constexpr size_t kCount = 1000;
  for (size_t index = 0; index < kCount; ++index) Submit('a');
  while (log.size() < 2 * kCount) tasks.Publish();
  CHECK(tasks.GetFrameCount() < kCount);
}

TEST_CASE_FIXTURE(PolledTasks, "without threads, using a file completes its save at once") {
  Submit('a');
  Submit('b', "/saves/slot");
  Submit('c');
  tasks.CompleteSaves("/saves");
  CHECK(log == "ab");
  tasks.Publish();
  CHECK(log == "abcABC");
}

TEST_CASE_FIXTURE(PolledTasks, "without threads, stopping completes saves and drops loads") {
  Submit('a');
  Submit('b', "/saves/slot");
  tasks.Stop();
  CHECK(log == "b");
}
