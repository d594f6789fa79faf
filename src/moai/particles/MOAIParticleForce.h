#pragma once

#include "moai/particles/ParticleBlock.h"
#include "moai/transforms/MOAITransform.h"

// A field of vectors, placed by its transform, that pushes the particles of a state. A subclass
// gives it another shape by overriding Evaluate.
class TUFF_API MOAIParticleForce : public MOAITransform {
  DECL_LUA_FACTORY(MOAIParticleForce)

 public:
  // Whether the vector is a force, an acceleration or a velocity.
  enum Type : uint32_t { FORCE, GRAVITY, OFFSET };

  MOAIParticleForce();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  // Writes the field's vector at each particle. It must not call Lua.
  virtual void Evaluate(const tuff::ParticleBlock& particles, float* x, float* y) const;

  void InitLinear(float x, float y);
  void InitRadial(float magnitude) { InitPull(Shape::Radial, 0, magnitude); }
  void InitAttractor(float radius, float magnitude) {
    InitPull(Shape::Attractor, radius, magnitude);
  }
  void InitBasin(float radius, float magnitude) { InitPull(Shape::Basin, radius, magnitude); }

  Type GetType() const { return mType; }
  void SetType(Type type);

 private:
  enum class Shape { Linear, Radial, Attractor, Basin };

  void InitPull(Shape shape, float radius, float magnitude);

  Shape mShape = Shape::Linear;
  Type mType = GRAVITY;
  tuff::Vec2 mVector{0};
  float mRadius = 0;
  float mMagnitude = 0;
};
