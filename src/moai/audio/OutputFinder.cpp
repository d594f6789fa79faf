#include "moai/audio/OutputFinder.h"

#include "platform/Threads.h"

namespace tuff {
namespace {

constexpr std::chrono::seconds kTimeBetweenAttempts{2};

}  // namespace

OutputFinder::OutputFinder(int rate, bool hasCard) : mRate(rate), mHasFailed(!hasCard) {
  if (hasCard) {
    mWatcher = platform::DefaultOutputWatcher::Start();
  } else {
    mNextAttempt = Time::now() + kTimeBetweenAttempts;
  }
}

std::unique_ptr<AudioOutput> OutputFinder::Update(bool hasCard) {
  if (mWatcher && mWatcher->TakeChange()) mIsOnOldDefault = true;
  if (!mAttempt.valid()) {
    if (!mIsOnOldDefault && (hasCard || Time::now() < mNextAttempt)) return nullptr;
    mIsOnOldDefault = false;
    mNextAttempt = Time::now() + kTimeBetweenAttempts;
    mAttempt = std::async(platform::CanStartThreads() ? std::launch::async : std::launch::deferred,
                          AudioOutput::OpenSoundCard, mRate);
  }
  if (mAttempt.wait_for(Time::duration::zero()) == std::future_status::timeout) return nullptr;
  std::unique_ptr<AudioOutput> output = mAttempt.get();
  mHasFailed = !output;
  // The sound server may have been restarted, which ends the old watcher's connection.
  if (output && !hasCard) mWatcher = platform::DefaultOutputWatcher::Start();
  return output;
}

}  // namespace tuff
