#pragma once

#include <array>
#include <cstddef>

namespace tuff {

// Tells from the recent frames' lengths whether the screen refreshes at the step's rate, to within
// 1%. It measures, because a browser does not give the rate, and a driver may ignore vertical sync.
class RefreshMatcher {
 public:
  // The length is in steps.
  void AddFrame(double length);
  bool Matches() const { return mMatches; }

 private:
  std::array<double, 120> mLengths{};
  size_t mCount = 0;
  size_t mNext = 0;
  bool mMatches = true;
};

}  // namespace tuff
