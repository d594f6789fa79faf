#pragma once

#include <box2d/b2_body.h>

#include "moai/box2d/MOAIBox2DPrim.h"
#include "moai/transforms/MOAITransformBase.h"

class MOAIBox2DFixture;

// A rigid body, and a transform that props can take as their parent.
class MOAIBox2DBody : public MOAITransformBase, public MOAIBox2DPrim {
  DECL_LUA_FACTORY(MOAIBox2DBody)

 public:
  MOAIBox2DBody();
  ~MOAIBox2DBody() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool ApplyAttrOp(AttrId id, MOAIAttrOp& op) override;

  static USRef<MOAIBox2DBody> Create(MOAIBox2DWorld& world, int type, float x, float y);

  // Refuses the call once the body is destroyed.
  b2Body& GetNative() const {
    GetWorld();
    return *mBody;
  }

  USRef<MOAIBox2DFixture> AddChain(USLuaTable points, bool closed);
  USRef<MOAIBox2DFixture> AddCircle(float x, float y, float radius);
  std::vector<USRef<MOAIBox2DFixture>> AddEdges(USLuaTable points);
  USRef<MOAIBox2DFixture> AddPolygon(USLuaTable points);
  USRef<MOAIBox2DFixture> AddRect(float xMin, float yMin, float xMax, float yMax, float radians);

  bool IsFixedRotation() const;
  // During a step, these two change the mass at its end.
  void SetFixedRotation(bool fixed);
  void ResetMassData();
  void SetMassData(float mass, std::optional<float> inertia, std::optional<float> centerX,
                   std::optional<float> centerY);

  void SetActive(bool active);
  void SetTransform(float x, float y, float degrees);
  void SetType(int type);

  // Returns true if a step has left the body with a NaN or a value out of range.
  static bool HasOverflowed(const b2Body& body) {
    const b2Vec2 position = b2Abs(body.GetPosition());
    const b2Vec2 velocity = b2Abs(body.GetLinearVelocity());
    const float motion = velocity.x + velocity.y + std::abs(body.GetAngularVelocity());
    return !(position.x + position.y < 4 * tuff::box2d::kMaxCoordinate && motion < FLT_MAX);
  }
  // Stops the body, and moves it back to the pose in its matrix.
  void RecoverFromOverflow();

 protected:
  void OnDepNodeUpdate() override;

 private:
  void DestroyNow() override;
  void CopyPoseToMatrix();

  b2Body* mBody = nullptr;
  bool mFixedRotation = false;
};
