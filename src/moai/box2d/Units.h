#pragma once

#include <box2d/b2_math.h>

#include <cfloat>

#include "moai/core/Math.h"
#include "uslua/USLuaLog.h"

namespace tuff::box2d {

// Limits in the library's units. They leave room for its products in single precision; those of a
// shape's coordinates reach the fourth power.
constexpr float kMaxShapeCoordinate = 1e6f;
constexpr float kMaxCoordinate = 1e9f;
constexpr float kMaxMagnitude = 1e18f;

// These return the value, or refuse the call. `what` names the value in the message.
inline float CheckMagnitude(const char* what, float value, float limit = kMaxMagnitude) {
  if (!(std::abs(value) <= limit)) [[unlikely]] {
    if (!std::isfinite(value))
      USRefuse<"box2d.notFinite", "the {} must be finite, got {}">(what, value);
    USRefuse<"box2d.tooLarge", "the {} is {:g} in Box2D's units, past the limit of {:g}">(
        what, value, limit);
  }
  return value;
}

inline float CheckNotNegative(const char* what, float value, float limit = kMaxMagnitude) {
  if (value < 0) USRefuse<"box2d.negative", "the {} must not be negative">(what);
  return CheckMagnitude(what, value, limit);
}

inline float ToRadians(const char* what, float degrees) {
  return CheckMagnitude(what, degrees * kRadiansPerDegree);
}

inline float ToDegrees(float radians) { return radians * kDegreesPerRadian; }

// Converts between a world's units and metres. The To... functions check their results.
class Units {
 public:
  Units() = default;
  explicit Units(float metersPerUnit) : mMeters(metersPerUnit) {}

  float GetMetersPerUnit() const { return mMeters; }

  float ToLength(const char* what, float length, float limit = kMaxCoordinate) const {
    return CheckMagnitude(what, length * mMeters, limit);
  }
  b2Vec2 ToPoint(const char* what, float x, float y, float limit = kMaxCoordinate) const {
    return {ToLength(what, x, limit), ToLength(what, y, limit)};
  }
  // A velocity, an acceleration, a force or an impulse.
  b2Vec2 ToVector(const char* what, float x, float y) const {
    return ToPoint(what, x, y, kMaxMagnitude);
  }
  // A torque or an inertia.
  float ToMoment(const char* what, float moment, float limit = kMaxMagnitude) const {
    return CheckMagnitude(what, moment * mMeters * mMeters, limit);
  }
  // A joint's limits only clamp, so any finite value will do.
  float ToMaxForce(float force) const { return ToLength("maximum force", force, FLT_MAX); }
  float ToMaxTorque(float torque) const { return ToMoment("maximum torque", torque, FLT_MAX); }

  float FromMeters(float value) const { return value / mMeters; }
  Vec2 FromMeters(b2Vec2 value) const { return {value.x / mMeters, value.y / mMeters}; }
  float FromMoment(float moment) const { return moment / (mMeters * mMeters); }

 private:
  float mMeters = 1;
};

}  // namespace tuff::box2d
