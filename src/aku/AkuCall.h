#pragma once

#include <aku.h>

#include <stdexcept>
#include <string>

#include "moai/core/MOAIContext.h"
#include "moai/core/Result.h"
#include "moai/sim/HostEvent.h"

// What the functions of aku.h share: finding the context, and turning exceptions into a status.
namespace tuff::aku {

class CallFailure : public std::runtime_error {
 public:
  CallFailure(AKUStatus status, const std::string& message)
      : std::runtime_error(message), mStatus(status) {}
  AKUStatus GetStatus() const { return mStatus; }

 private:
  AKUStatus mStatus;
};

// Keeps the message of the exception being handled for AKUGetLastError, and returns its status.
AKUStatus RecordFailure() noexcept;

// Marks a call in progress. While one exists, the current context can be neither changed nor
// deleted.
class Entry {
 public:
  // Throws if the thread has no context.
  Entry();
  Entry(const Entry&) = delete;
  Entry& operator=(const Entry&) = delete;
  ~Entry();

  // Throws if this is a call from a callback.
  static void RequireOutermost();
};

// Lets a tool do a frame's work in the loop's place, as a fast-forward does. Each function returns
// whether it has done so.
struct FrameTakeover : Service<FrameTakeover> {
  bool (*update)() = [] { return false; };
  bool (*render)() = [] { return false; };
};

template <class Body>
AKUStatus Try(Body body) noexcept {
  try {
    body();
    return AKU_OK;
  } catch (...) {
    return RecordFailure();
  }
}

template <class Body>
AKUStatus Call(Body body) noexcept {
  return Try([&] {
    const Entry entry;
    body();
  });
}

// The same for a call that a callback may not make.
template <class Body>
AKUStatus CallOutermost(Body body) noexcept {
  return Call([&] {
    Entry::RequireOutermost();
    body();
  });
}

// The result of `body`, or zero if it fails.
template <class Body>
auto Query(Body body) noexcept {
  decltype(body()) result{};
  Call([&] { result = body(); });
  return result;
}

template <class T>
T* Required(T* pointer, const char* name) {
  if (!pointer) throw CallFailure(AKU_BAD_ARGUMENT, fmt::format("{} is null", name));
  return pointer;
}

inline void RequireDone(const Status& status, AKUStatus failure) {
  if (!status) throw CallFailure(failure, status.GetReason());
}

inline void RequireOpened(const Status& status, const char* path) {
  if (status) return;
  throw CallFailure(AKU_UNREADABLE, fmt::format("cannot open {}: {}", path, status.GetReason()));
}

}  // namespace tuff::aku
