#include "moai/sim/RefreshMatcher.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace tuff {

// A frame that misses a refresh still lasts a whole number of them, so only the remainders count.
// A late wake-up lengthens one frame and shortens the next, so it cancels out of their sum.
void RefreshMatcher::AddFrame(double length) {
  constexpr double kJitter = 0.15;  // In steps. A frame at 72 Hz is further off.
  // With two limits, a rate near the edge does not switch back and forth.
  constexpr double kDriftToMatch = 0.01;
  constexpr double kDriftToPart = 0.0125;

  mLengths[mNext] = length;
  mNext = (mNext + 1) % mLengths.size();
  mCount = std::min(mCount + 1, mLengths.size());
  double drift = 0;
  size_t regular = 0;
  for (const double each : std::span(mLengths).first(mCount)) {
    const double whole = std::round(each);
    drift += each - whole;
    if (whole >= 1 && std::abs(each - whole) < kJitter) ++regular;
  }
  const double allowed = (mMatches ? kDriftToPart : kDriftToMatch) * static_cast<double>(mCount);
  const size_t quartersNeeded = mMatches ? 2 : 3;
  mMatches = std::abs(drift) <= allowed + kJitter && 4 * regular > quartersNeeded * mCount;
}

}  // namespace tuff
