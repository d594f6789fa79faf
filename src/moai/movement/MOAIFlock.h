#pragma once

#include <unordered_map>

#include "moai/animation/MOAIAction.h"
#include "moai/movement/Steering.h"
#include "moai/transforms/MOAITransform.h"

class MOAIFlowField;
class MOAISolids;

namespace tuff {
struct BodyShape;
class FlockWalls;
class ScriptedSteering;
}  // namespace tuff

// An action that steers and moves transforms. In each step every behaviour sees the agents as they
// were at its start. An agent keeps its id, an index into the arrays here, until it is removed.
class TUFF_API MOAIFlock : public MOAIAction {
  DECL_LUA_FACTORY(MOAIFlock)

 public:
  enum class Behavior : uint8_t { Separate = 1, Align, Cohere, Flee, Chase };

  MOAIFlock();
  ~MOAIFlock() override;
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  bool IsDone() override { return false; }

  // If the transform is an agent already, this only sets its velocity.
  void AddAgent(MOAITransform& transform, tuff::Vec2 velocity = {0, 0});
  void RemoveAgent(const MOAITransform& transform);
  static void RemoveFromAll(const MOAITransform& transform);
  size_t GetAgentCount() const { return mIds.size(); }
  // These refuse a transform that is not an agent.
  tuff::Vec2 GetVelocity(const MOAITransform& transform) const;
  void SetVelocity(const MOAITransform& transform, tuff::Vec2 velocity);
  // The transforms of the agents that were within `radius` of a point after the last step.
  std::vector<MOAITransform*> FindAgents(tuff::Vec2 point, float radius) const;

  // Adding a behaviour again changes its weight, and a weight of 0 removes it.
  void AddBehavior(Behavior behavior, float weight);
  void AddScriptedBehavior(USLuaFunction function, float weight);
  void AddFieldBehavior(MOAIFlowField& field, float weight);

  // Agents slide on the solids. Without a shape, each is a small circle.
  void SetSolids(MOAISolids* solids, const tuff::BodyShape* shape = nullptr);
  void SetEnemies(MOAIFlock* enemies);
  // How far an agent sees friends and enemies.
  void SetRadius(float friends, float enemies);
  void SetSpeedRange(float least, float most);
  // Sets the greatest acceleration, which a steering vector of length 1 gives.
  void SetAcceleration(float acceleration);
  // Whether each transform is turned so that its x axis points along its velocity.
  void SetFacing(bool facing) { mFacing = facing; }
  // An agent that leaves the rectangle comes back on the other side.
  void SetWrap(tuff::Vec2 low, tuff::Vec2 high);
  void ClearWrap() { mWraps = false; }

 protected:
  void OnUpdate(float step) override;

 private:
  friend class tuff::ScriptedSteering;

  struct ScriptedBehavior {
    USLuaCallback function;
    float weight = 0;
  };

  struct FieldBehavior {
    USLuaMember<MOAIFlowField> field;
    float weight = 0;
  };

  uint32_t GetId(const MOAITransform& transform) const;
  float GetWeight(Behavior behavior) const { return mWeights[static_cast<size_t>(behavior) - 1]; }
  void Steer();
  void SteerByFields(float step);
  // Returns null if there are none.
  tuff::FlockWalls* RefreshWalls();
  void Move(float step);

  // These are indexed by id. A free id has a null transform and a NaN for x.
  std::vector<USLuaMember<MOAITransform>> mTransforms;
  std::vector<tuff::Float4> mMotions;
  std::vector<tuff::Vec2> mSteering;
  std::vector<uint32_t> mFreeIds;
  std::unordered_map<const MOAITransform*, uint32_t> mIds;
  USLuaHeld mAgentTables;  // See ScriptedSteering.

  std::array<float, static_cast<size_t>(Behavior::Chase)> mWeights{};
  std::vector<ScriptedBehavior> mScripted;
  std::vector<FieldBehavior> mFields;
  std::unique_ptr<tuff::FlockWalls> mWalls;
  USLuaMember<MOAIFlock> mEnemies;
  tuff::AgentGrid mGrid;
  tuff::AgentGrid mEnemyGrid;

  tuff::Vec2 mWrapLow{0};
  tuff::Vec2 mWrapHigh{0};
  float mFriendRadius = 50;
  float mEnemyRadius = 100;
  float mMinSpeed = 0;
  float mMaxSpeed = 100;
  float mAcceleration = 200;
  bool mFacing = false;
  bool mWraps = false;
};
