#pragma once

#include <chipmunk/chipmunk.h>

#include <utility>

#include "uslua/uslua.h"

namespace tuff::chipmunk {

// These limits keep the solver's products finite.
constexpr double kMaxCoordinate = 1e9;
constexpr double kMaxMagnitude = 1e30;

// These return the value, or refuse the call. `what` names the value in the message.
double CheckNumber(const char* what, double value, double limit = kMaxMagnitude);
cpVect CheckVector(const char* what, double x, double y, double limit = kMaxMagnitude);
inline cpVect CheckPoint(const char* what, double x, double y) {
  return CheckVector(what, x, y, kMaxCoordinate);
}
// Infinity is allowed.
double CheckNotNegative(const char* what, double value);
double CheckBiasCoefficient(double coefficient);

// Converts the share of an error that one step corrects into Chipmunk's error bias, which is the
// share that is left after a second.
double ToErrorBias(double coefficient, double step);

// cpSpaceNew, without the banner that a debug build of the library prints.
cpSpace* NewSpaceQuietly();

// Binds a getter of the library's space, body or shape that is behind `Self`.
template <class Self, auto kGetter>
void BindGetter(USLuaState& state, const char* name, const char* doc) {
  state.Method(
      name, doc, [](Self& self) { return kGetter(&self.GetNative()); }, kUSLuaLeaf);
}

}  // namespace tuff::chipmunk

template <>
struct USLuaPusher<cpVect> : USLuaFlatPusher<cpVect> {
  static constexpr USLuaType kType = USLuaType::Named("number", 2);
  static auto Flatten(cpVect vector) { return std::pair(vector.x, vector.y); }
};
