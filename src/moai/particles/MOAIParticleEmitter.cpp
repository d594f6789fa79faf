#include "moai/particles/MOAIParticleEmitter.h"

#include "moai/core/Hooks.h"
#include "moai/particles/MOAIParticleSystem.h"

using tuff::Affine3D;
using tuff::ParticleRandom;
using tuff::ParticleSeed;
using tuff::Vec2;
using tuff::Vec3;

namespace {

// This is more particles than any system holds.
constexpr size_t kLargestSurge = size_t{1} << 30U;

Vec2 DrawVector(ParticleRandom& random, tuff::RandomRange degrees, tuff::RandomRange lengths) {
  const tuff::SinCos turn = tuff::SinCosDegrees(random.Draw(degrees));
  return Vec2(turn.cos, turn.sin) * random.Draw(lengths);
}

}  // namespace

MOAIParticleEmitter::MOAIParticleEmitter() {
  RTTI_BEGIN
  RTTI_EXTEND(MOAITransform)
  RTTI_EXTEND(MOAIAction)
  RTTI_END
}

void MOAIParticleEmitter::SetSystem(MOAIParticleSystem* system) { mSystem.Set(*this, system); }

void MOAIParticleEmitter::SetEmission(size_t min, std::optional<size_t> max) {
  mEmission = {static_cast<float>(min), static_cast<float>(max.value_or(min))};
}

void MOAIParticleEmitter::SetRadius(float radius, std::optional<float> outerRadius) {
  mRadius = outerRadius ? tuff::RandomRange{radius, *outerRadius} : tuff::RandomRange{0, radius};
}

void MOAIParticleEmitter::SetRect(float xMin, float yMin, float xMax, float yMax) {
  mRect = {xMin, yMin, xMax, yMax};
  mRadius.reset();
}

size_t MOAIParticleEmitter::DrawBurstSize() const {
  return static_cast<size_t>(tuff::ToInt(ParticleRandom::Get().Draw(mEmission)));
}

void MOAIParticleEmitter::Surge(std::optional<size_t> total) {
  mWaiting = std::min(mWaiting + (total ? *total : DrawBurstSize()), kLargestSurge);
  ScheduleUpdate();
}

void MOAIParticleEmitter::OnDepNodeUpdate() {
  MOAITransform::OnDepNodeUpdate();
  Emit(std::exchange(mWaiting, 0), mLocalToWorldMtx);
}

ParticleSeed MOAIParticleEmitter::MakeSeed(ParticleRandom& random) {
  ParticleSeed seed;
  if (mRadius) {
    seed.position = DrawVector(random, {0, 360}, *mRadius);
  } else {
    seed.position.x = random.Draw({mRect.xMin, mRect.xMax});
    seed.position.y = random.Draw({mRect.yMin, mRect.yMax});
  }
  seed.velocity = DrawVector(random, mAngle, mMagnitude);
  return seed;
}

void MOAIParticleEmitter::Emit(size_t total, const Affine3D& placement) {
  if (total == 0 || !mSystem || IsHalted()) return;
  ParticleRandom& random = ParticleRandom::Get();
  mSystem->Surge(total, [&] {
    ParticleSeed seed{};
    tuff::RunHook(*this, "MakeSeed", [&] { seed = MakeSeed(random); });
    return ParticleSeed{placement.TransformPoint(seed.position),
                        Vec2(placement.TransformVector(Vec3(seed.velocity, 0)))};
  });
}

void MOAIParticleEmitter::RegisterLuaClass(USLuaState& state) {
  MOAITransform::RegisterLuaClass(state);
  MOAIAction::RegisterLuaClass(state);
}

void MOAIParticleEmitter::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIParticleEmitter;
  MOAITransform::RegisterLuaFuncs(state);
  MOAIAction::RegisterLuaFuncs(state);
  state.Method<&Self::SetAngle>("setAngle", "Sets the range of launch directions, in degrees.",
                                "min", "max", kUSLuaLeaf);
  state.Method<&Self::SetEmission>("setEmission", "Sets the range of particles in a burst.", "min",
                                   Opt("max"), kUSLuaLeaf);
  state.Method<&Self::SetMagnitude>("setMagnitude", "Sets the range of launch speeds.", "min",
                                    Opt("max"), kUSLuaLeaf);
  state.Method<&Self::SetRadius>("setRadius", "Emits from a disc, or with two radii from a ring.",
                                 "radius", Opt("outerRadius"), kUSLuaLeaf);
  state.Method<&Self::SetRect>("setRect", "Emits from a rectangle.", "xMin", "yMin", "xMax", "yMax",
                               kUSLuaLeaf);
  state.Method<&Self::SetSystem>("setSystem", "Sets the system that gets the particles.",
                                 Opt("system"));
  state.Method<&Self::Surge>("surge", "Emits some particles, by default one burst.", Opt("total"),
                             kUSLuaLeaf);
}

MOAIParticleTimedEmitter::MOAIParticleTimedEmitter() { RTTI_SINGLE(MOAIParticleEmitter) }

void MOAIParticleTimedEmitter::OnUpdate(float step) {
  if (!GetSystem()) return;
  mSinceBurst = mSinceBurst.Plus(step);
  if (mSinceBurst.value < mInterval) return;
  Surge();
  mSinceBurst = {};
  mInterval = ParticleRandom::Get().Draw(mIntervals);
}

void MOAIParticleTimedEmitter::RegisterLuaFuncs(USLuaState& state) {
  MOAIParticleEmitter::RegisterLuaFuncs(state);
  state.Method<&MOAIParticleTimedEmitter::SetFrequency>(
      "setFrequency", "Sets the range of seconds between bursts.", "min", Opt("max"), kUSLuaLeaf);
}

MOAIParticleDistanceEmitter::MOAIParticleDistanceEmitter() { RTTI_SINGLE(MOAIParticleEmitter) }

void MOAIParticleDistanceEmitter::OnDepNodeUpdate() {
  MOAIParticleEmitter::OnDepNodeUpdate();
  if (!GetSystem()) return;
  if (!mMark || !(mSpacing > 0)) mSpacing = ParticleRandom::Get().Draw(mSpacings);
  if (mMark && mSpacing > 0) {
    LayTrail(GetWorldLoc());
  } else {
    mMark = GetWorldLoc();
  }
}

void MOAIParticleDistanceEmitter::LayTrail(Vec3 end) {
  // A leap, or a tiny spacing, must not stall the frame.
  constexpr int kMostBursts = 4096;
  const Vec3 way = end - *mMark;
  float distance = std::hypot(way.x, way.y, way.z);
  if (distance < mSpacing) return;

  const Vec3 direction = way / distance;
  const Vec2 ahead = tuff::UnitOrZero(way);
  Affine3D placement = mLocalToWorldMtx * Affine3D{{ahead.y, -ahead.x, 0}, {ahead.x, ahead.y, 0}};
  for (int bursts = 0; distance >= mSpacing; ++bursts) {
    if (bursts == kMostBursts || !std::isfinite(distance)) break;
    placement.origin = *mMark;
    Emit(DrawBurstSize(), placement);
    *mMark += direction * mSpacing;
    distance -= mSpacing;
    mSpacing = ParticleRandom::Get().Draw(mSpacings);
    if (!(mSpacing > 0)) break;
  }
  if (!(distance < mSpacing)) mMark = end;
}

void MOAIParticleDistanceEmitter::RegisterLuaFuncs(USLuaState& state) {
  MOAIParticleEmitter::RegisterLuaFuncs(state);
  state.Method<&MOAIParticleDistanceEmitter::Reset>(
      "reset", "Starts the trail afresh, so that the emitter can jump without leaving one.",
      kUSLuaLeaf);
  state.Method<&MOAIParticleDistanceEmitter::SetDistance>(
      "setDistance", "Sets the range of distances between bursts.", "min", Opt("max"), kUSLuaLeaf);
}
