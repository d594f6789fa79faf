#include <array>
#include <atomic>
#include <thread>

#include "BusyGame.h"

TEST_CASE("games that start, play and end on two threads at once do not disturb each other") {
  std::array<std::vector<std::string>, 2> results;
  std::atomic<int> startedCount = 0;  // The std::latch of MinGW 12 can miss its wake-up.
  const auto play = [&](size_t index, int steps) {
    ++startedCount;
    while (startedCount < 2) std::this_thread::yield();
    for (int round = 0; round < 5; ++round) results[index].push_back(PlayBusyGame(steps));
  };
  std::thread first(play, 0, 2);
  std::thread second(play, 1, 4);
  first.join();
  second.join();
  CHECK(results[0] == std::vector<std::string>(5, "12.5"));
  CHECK(results[1] == std::vector<std::string>(5, "25"));
}
