#include "moai/particles/MOAIParticleForce.h"

using tuff::ParticleBlock;

namespace {

// Vectors towards `center`, whose length is `strength(distance)`.
template <class Strength>
void PullTowards(tuff::Vec3 center, const ParticleBlock& particles, float* x, float* y,
                 Strength strength) {
  const float* particleX = particles[ParticleBlock::X];
  const float* particleY = particles[ParticleBlock::Y];
  tuff::ForEachLane(particles.count, [&](size_t lane) {
    const float toX = center.x - particleX[lane];
    const float toY = center.y - particleY[lane];
    const float distance = std::sqrt(toX * toX + toY * toY);
    const float scale = distance > 0 ? strength(distance) / distance : 0;
    x[lane] = toX * scale;
    y[lane] = toY * scale;
  });
}

}  // namespace

MOAIParticleForce::MOAIParticleForce() { RTTI_SINGLE(MOAITransform) }

void MOAIParticleForce::Evaluate(const ParticleBlock& particles, float* x, float* y) const {
  const float radius = mRadius;
  const float magnitude = mMagnitude;
  switch (mShape) {
    case Shape::Linear: {
      const tuff::Vec3 vector = mLocalToWorldMtx.TransformVector(tuff::Vec3(mVector, 0));
      std::fill_n(x, particles.count, vector.x);
      std::fill_n(y, particles.count, vector.y);
      return;
    }
    case Shape::Radial:
      return PullTowards(GetWorldLoc(), particles, x, y, [=](float) { return magnitude; });
    case Shape::Attractor:
      return PullTowards(GetWorldLoc(), particles, x, y, [=](float distance) {
        const float nearness = distance < radius ? 1 - distance / radius : 0;
        return magnitude * nearness * nearness;
      });
    case Shape::Basin:
      return PullTowards(GetWorldLoc(), particles, x, y, [=](float distance) {
        const float farness = radius != 0 ? distance / radius : 0;
        return magnitude * farness * farness;
      });
  }
}

void MOAIParticleForce::InitLinear(float x, float y) {
  mShape = Shape::Linear;
  mVector = {x, y};
}

void MOAIParticleForce::InitPull(Shape shape, float radius, float magnitude) {
  mShape = shape;
  mRadius = radius;
  mMagnitude = magnitude;
}

void MOAIParticleForce::SetType(Type type) {
  if (type > OFFSET) {
    USRefuse<"particles.forceType", "the type must be FORCE, GRAVITY or OFFSET, got {}">(
        static_cast<int32_t>(type));
  }
  mType = type;
}

void MOAIParticleForce::RegisterLuaClass(USLuaState& state) {
  MOAITransform::RegisterLuaClass(state);
  state.Constant("FORCE", FORCE);
  state.Constant("GRAVITY", GRAVITY);
  state.Constant("OFFSET", OFFSET);
}

void MOAIParticleForce::RegisterLuaFuncs(USLuaState& state) {
  MOAITransform::RegisterLuaFuncs(state);
  state.Method<&MOAIParticleForce::InitAttractor>(
      "initAttractor", "Pulls hardest at the centre, and not at all beyond the radius.", "radius",
      Opt("magnitude", 0.f), kUSLuaLeaf);
  state.Method<&MOAIParticleForce::InitBasin>(
      "initBasin", "Pulls harder with distance, by the magnitude at the radius.", "radius",
      Opt("magnitude", 0.f), kUSLuaLeaf);
  state.Method<&MOAIParticleForce::InitLinear>("initLinear", "Pushes the same way everywhere.", "x",
                                               Opt("y", 0.f), kUSLuaLeaf);
  state.Method<&MOAIParticleForce::InitRadial>(
      "initRadial", "Pulls towards the centre, equally hard everywhere.", "magnitude", kUSLuaLeaf);
  state.Method<&MOAIParticleForce::SetType>("setType", "Chooses FORCE, GRAVITY or OFFSET.", "type",
                                            kUSLuaLeaf);
}
