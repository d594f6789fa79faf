#pragma once

#include <string>
#include <utility>

#include "platform/Export.h"

namespace tuff {

struct TUFF_API Failure {
  int code = 0;        // An errno value.
  std::string reason;  // Fits after `cannot read "NAME": `.

  static Failure FromCode(int code);
};

// Success, or the reason for failure.
class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(Failure failure) : mFailure(std::move(failure)) {}  // NOLINT(google-explicit-constructor)

  explicit operator bool() const { return mFailure.code == 0; }
  const Failure& GetFailure() const { return mFailure; }
  const std::string& GetReason() const { return mFailure.reason; }

 private:
  Failure mFailure;
};

// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result : public Status {
 public:
  Result(T value) : mValue(std::move(value)) {}            // NOLINT(google-explicit-constructor)
  Result(Failure failure) : Status(std::move(failure)) {}  // NOLINT(google-explicit-constructor)

  T& operator*() { return mValue; }
  const T& operator*() const { return mValue; }
  T* operator->() { return &mValue; }
  const T* operator->() const { return &mValue; }

 private:
  T mValue{};
};

}  // namespace tuff
