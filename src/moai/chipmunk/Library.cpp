#include "moai/chipmunk/Library.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cfloat>
#include <cstdio>

namespace tuff::chipmunk {
namespace {

// The library prints with the process's first space. The lock holds back other threads' output
// while the descriptor points elsewhere.
bool DiscardBanner() {
  flockfile(stdout);
  std::fflush(stdout);
  const int saved = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
  const int sink = open("/dev/null", O_WRONLY | O_CLOEXEC);
  const bool redirected = saved >= 0 && sink >= 0 && dup2(sink, STDOUT_FILENO) >= 0;
  cpSpaceFree(cpSpaceNew());
  std::fflush(stdout);
  if (redirected) dup2(saved, STDOUT_FILENO);
  for (const int descriptor : {saved, sink}) {
    if (descriptor >= 0) close(descriptor);
  }
  funlockfile(stdout);
  return redirected;
}

}  // namespace

double CheckNumber(const char* what, double value, double limit) {
  if (!(std::abs(value) <= limit)) {
    USRefuse("the {} must be from {:g} to {:g}, got {}", what, -limit, limit, value);
  }
  return value;
}

cpVect CheckVector(const char* what, double x, double y, double limit) {
  return {CheckNumber(what, x, limit), CheckNumber(what, y, limit)};
}

double CheckNotNegative(const char* what, double value) {
  if (!(value >= 0)) USRefuse("the {} must be 0 or more, got {}", what, value);
  return value;
}

double CheckBiasCoefficient(double coefficient) {
  if (!(coefficient >= 0 && coefficient <= 1)) {
    USRefuse("the bias coefficient must be from 0 to 1, got {}", coefficient);
  }
  return coefficient;
}

double ToErrorBias(double coefficient, double step) {
  // An underflow in a very short step would mean correcting everything at once.
  return std::max(std::pow(1 - coefficient, 1 / step), DBL_MIN);
}

cpSpace* NewSpaceQuietly() {
  [[maybe_unused]] static const bool kDiscarded = DiscardBanner();
  return cpSpaceNew();
}

}  // namespace tuff::chipmunk
