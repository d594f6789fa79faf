#pragma once

#include <chrono>
#include <future>
#include <memory>

#include "moai/audio/AudioOutput.h"
#include "platform/SoundOutputs.h"

namespace tuff {

// Opens the default sound card again when the system chooses another, or while there is none.
// Opening can take longer than a frame, so a thread does it where there are threads.
class OutputFinder {
 public:
  OutputFinder(int rate, bool hasCard);

  // Call it once a frame. Returns a card to move to, or null.
  std::unique_ptr<AudioOutput> Update(bool hasCard);
  // Whether the last attempt found no card.
  bool HasFailed() const { return mHasFailed; }

 private:
  using Time = std::chrono::steady_clock;

  int mRate;
  std::unique_ptr<platform::DefaultOutputWatcher> mWatcher;
  std::future<std::unique_ptr<AudioOutput>> mAttempt;
  Time::time_point mNextAttempt;
  bool mIsOnOldDefault = false;
  bool mHasFailed = false;
};

}  // namespace tuff
