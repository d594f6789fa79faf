#include "moai/chipmunk/Library.h"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <mutex>

#include "platform/Quiet.h"

namespace tuff::chipmunk {

double CheckNumber(const char* what, double value, double limit) {
  if (!(std::abs(value) <= limit)) {
    USRefuse<"chipmunk.range", "the {} must be from {:g} to {:g}, got {}">(what, -limit, limit,
                                                                           value);
  }
  return value;
}

cpVect CheckVector(const char* what, double x, double y, double limit) {
  return {CheckNumber(what, x, limit), CheckNumber(what, y, limit)};
}

double CheckNotNegative(const char* what, double value) {
  if (!(value >= 0)) USRefuse<"chipmunk.negative", "the {} must be 0 or more, got {}">(what, value);
  return value;
}

double CheckBiasCoefficient(double coefficient) {
  if (!(coefficient >= 0 && coefficient <= 1)) {
    USRefuse<"chipmunk.bias", "the bias coefficient must be from 0 to 1, got {}">(coefficient);
  }
  return coefficient;
}

double ToErrorBias(double coefficient, double step) {
  // An underflow in a very short step would mean correcting everything at once.
  return std::max(std::pow(1 - coefficient, 1 / step), DBL_MIN);
}

cpSpace* NewSpaceQuietly() {
  // Only the process's first space prints the banner, and no setting turns it off.
  static std::once_flag first;
  std::call_once(first, platform::RunWithoutStandardOutput, [] { cpSpaceFree(cpSpaceNew()); });
  return cpSpaceNew();
}

}  // namespace tuff::chipmunk
