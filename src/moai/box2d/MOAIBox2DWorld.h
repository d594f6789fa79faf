#pragma once

#include <array>
#include <functional>
#include <memory>
#include <vector>

#include "moai/animation/MOAIAction.h"
#include "moai/box2d/Units.h"
#include "moai/gfx/MOAIDebugDrawable.h"

class b2Body;
class b2World;
class MOAIBox2DBody;
class MOAIBox2DFixture;
class MOAIBox2DPrim;

namespace tuff::box2d {
class ContactReporter;
}

// A Box2D simulation, as an action that takes one step in each update.
//
// Handlers run inside a step, and outside one when a change ends contacts. In both cases whatever
// they destroy waits in a queue, so every pointer stays good until the outermost one has returned.
class MOAIBox2DWorld : public MOAIAction, public virtual MOAIDebugDrawable {
  DECL_LUA_FACTORY(MOAIBox2DWorld)

 public:
  struct RayHit {
    tuff::Vec2 point;
    MOAIBox2DFixture* fixture;
  };

  MOAIBox2DWorld();
  ~MOAIBox2DWorld() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override { return false; }
  void DrawDebugView() override;

  b2World& GetNative() const { return *mWorld; }
  const tuff::box2d::Units& GetUnits() const { return mUnits; }
  void SetUnitsToMeters(float metersPerUnit);
  void SetIterations(std::optional<size_t> velocity, std::optional<size_t> position);
  std::optional<RayHit> CastRay(float fromX, float fromY, float toX, float toY) const;

  // For the world's bodies, fixtures and joints.
  bool IsStepping() const { return mStepping; }
  void RefuseIfStepping() const;
  void Destroy(MOAIBox2DPrim& prim);
  void ResetMassAfterStep(MOAIBox2DBody& body);
  // Makes a change in which the library drops the body's contacts, and then reports their ENDs.
  void EndContactsBy(b2Body& body, const std::function<void()>& change);
  // Until a fixture has a handler there is no reporter, and contacts cost nothing extra.
  void StartReportingContacts();
  tuff::box2d::ContactReporter* GetReporter() const { return mReporter.get(); }

 protected:
  void OnUpdate(float step) override;

 private:
  // Scripts can read these back, but the library's own are constants.
  struct SleepSettings {
    float time = b2_timeToSleep;
    float linearTolerance = b2_linearSleepTolerance;
    float angularTolerance = b2_angularSleepTolerance;
  };

  static constexpr uint32_t kDefaultDebugFlags = 19;  // Shapes, joints and centres.

  void PrepareJoints();
  // Returns false if a body has overflowed.
  bool MarkMovedBodies();
  void RecoverFromOverflow();
  void RunQueuedDestructions();

  // The reporter is declared first, so that it outlives the b2World that points at it.
  std::unique_ptr<tuff::box2d::ContactReporter> mReporter;
  std::unique_ptr<b2World> mWorld;
  tuff::box2d::Units mUnits;
  std::array<std::vector<USWeak<MOAIBox2DPrim>>, 3> mDestructionQueues;  // One for each kind.
  std::vector<USWeak<MOAIBox2DBody>> mStaleMasses;
  SleepSettings mSleepSettings;
  int mVelocityIterations = 10;
  int mPositionIterations = 10;
  uint32_t mDebugFlags = kDefaultDebugFlags;
  bool mStepping = false;
  bool mQueuesDestructions = false;
};
