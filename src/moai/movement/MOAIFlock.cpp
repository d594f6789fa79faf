#include "moai/movement/MOAIFlock.h"

#include <glm/geometric.hpp>
#include <unordered_set>

#include "moai/core/MOAIContext.h"
#include "moai/movement/FlockWalls.h"
#include "moai/movement/MOAIFlowField.h"
#include "moai/movement/ScriptedSteering.h"
#include "uslua/USPrefetch.h"

using tuff::Float4;
using tuff::Vec2;

namespace {

// Squares and sums of values up to this stay finite in single precision.
constexpr float kLargestFlockValue = 1e12f;
constexpr float kSmallestRadius = 1e-6f;

// The flocks that have had agents.
struct FlockRegistry : tuff::Service<FlockRegistry> {
  std::unordered_set<MOAIFlock*> flocks;
};

bool IsInRange(Vec2 value) {
  return std::abs(value.x) <= kLargestFlockValue && std::abs(value.y) <= kLargestFlockValue;
}

void CheckFlockValue(const char* what, float value, float least = -kLargestFlockValue) {
  if (!(value >= least && value <= kLargestFlockValue)) {
    USRefuse<"value.range", "{} must be from {:g} to {:g}, got {}">(what, least, kLargestFlockValue,
                                                                    value);
  }
}

void CheckFlockVector(const char* what, Vec2 value) {
  CheckFlockValue(what, value.x);
  CheckFlockValue(what, value.y);
}

float WrapInto(float value, float low, float high) {
  if (value >= low && value < high) return value;
  return value - std::floor((value - low) / (high - low)) * (high - low);
}

constexpr size_t kAgentsAhead = 12;

// A move writes the location and marks the node. The node is a virtual base, and finding it would
// read the object, so it is taken to lie where that of another agent does.
void PrefetchForMove(const MOAITransform* transform, const MOAITransform& other) {
  if (!transform) return;
  constexpr size_t kBytesOfNodeState = 65;  // It may straddle two cache lines.
  const auto addressOf = [](const void* pointer) { return reinterpret_cast<uintptr_t>(pointer); };
  const MOAINode& otherNode = other;
  USPrefetch(addressOf(transform), 1);
  USPrefetch(addressOf(&transform->GetLoc()), 1);
  USPrefetch(addressOf(transform) + (addressOf(&otherNode) - addressOf(&other)), kBytesOfNodeState);
}

}  // namespace

MOAIFlock::MOAIFlock() { RTTI_SINGLE(MOAIAction) }

MOAIFlock::~MOAIFlock() {
  if (FlockRegistry* registry = FlockRegistry::Find()) registry->flocks.erase(this);
}

void MOAIFlock::AddAgent(MOAITransform& transform, Vec2 velocity) {
  if (mIds.contains(&transform)) return SetVelocity(transform, velocity);
  const Vec2 location(transform.GetLoc());
  CheckFlockVector("a velocity", velocity);
  CheckFlockVector("a location", location);
  if (mFreeIds.empty()) {
    mFreeIds.push_back(static_cast<uint32_t>(mTransforms.size()));
    mTransforms.emplace_back();
    mMotions.emplace_back();
    mSteering.emplace_back(0);
  }
  const uint32_t id = mFreeIds.back();
  mFreeIds.pop_back();
  mIds.emplace(&transform, id);
  mTransforms[id].Set(*this, &transform);
  mMotions[id] = Float4{location.x, location.y, velocity.x, velocity.y};
  mSteering[id] = Vec2(0);
  FlockRegistry::Get().flocks.insert(this);
  tuff::ScriptedSteering::NoteChange(*this, id);
}

void MOAIFlock::RemoveAgent(const MOAITransform& transform) {
  const auto entry = mIds.find(&transform);
  if (entry == mIds.end()) return;
  const uint32_t id = entry->second;
  mIds.erase(entry);
  mFreeIds.push_back(id);
  mTransforms[id].Clear();
  mMotions[id] = Float4{} + NAN;
  tuff::ScriptedSteering::NoteChange(*this, id);
}

void MOAIFlock::RemoveFromAll(const MOAITransform& transform) {
  for (MOAIFlock* flock : FlockRegistry::Get().flocks) flock->RemoveAgent(transform);
}

uint32_t MOAIFlock::GetId(const MOAITransform& transform) const {
  const auto entry = mIds.find(&transform);
  if (entry == mIds.end())
    USRefuse<"flock.notAgent", "the {} is not an agent of this flock">(transform.TypeName());
  return entry->second;
}

Vec2 MOAIFlock::GetVelocity(const MOAITransform& transform) const {
  const Float4 motion = mMotions[GetId(transform)];
  return {motion[2], motion[3]};
}

void MOAIFlock::SetVelocity(const MOAITransform& transform, Vec2 velocity) {
  CheckFlockVector("a velocity", velocity);
  Float4& motion = mMotions[GetId(transform)];
  motion = Float4{motion[0], motion[1], velocity.x, velocity.y};
}

std::vector<MOAITransform*> MOAIFlock::FindAgents(Vec2 point, float radius) const {
  std::vector<MOAITransform*> found;
  for (size_t id = 0; id < mMotions.size(); ++id) {
    const float distance = glm::distance(Vec2(mMotions[id][0], mMotions[id][1]), point);
    if (distance < radius && mTransforms[id]) found.push_back(mTransforms[id]);
  }
  return found;
}

void MOAIFlock::AddBehavior(Behavior behavior, float weight) {
  if (behavior < Behavior::Separate || behavior > Behavior::Chase) {
    USRefuse<"flock.behaviour", "{} is no behaviour of MOAIFlock">(static_cast<int>(behavior));
  }
  CheckFlockValue("a weight", weight);
  mWeights[static_cast<size_t>(behavior) - 1] = weight;
}

void MOAIFlock::AddScriptedBehavior(USLuaFunction function, float weight) {
  CheckFlockValue("a weight", weight);
  for (ScriptedBehavior& known : mScripted) {
    const USLuaScope scope(function.state);
    known.function.Push(scope);
    if (lua_rawequal(scope, -1, function.index) == 0) continue;
    known.weight = weight;
    return;
  }
  mScripted.push_back({{}, weight});
  mScripted.back().function.Set(*this, function);
}

void MOAIFlock::AddFieldBehavior(MOAIFlowField& field, float weight) {
  CheckFlockValue("a weight", weight);
  for (FieldBehavior& known : mFields) {
    if (known.field.Get() != &field) continue;
    known.weight = weight;
    return;
  }
  mFields.push_back({{}, weight});
  mFields.back().field.Set(*this, &field);
}

void MOAIFlock::SetSolids(MOAISolids* solids, const tuff::BodyShape* shape) {
  const auto given = shape ? std::optional(*shape) : std::nullopt;
  mWalls = solids ? std::make_unique<tuff::FlockWalls>(*this, *solids, given) : nullptr;
}

void MOAIFlock::SetEnemies(MOAIFlock* enemies) {
  if (enemies == this) USRefuse<"flock.ownEnemy", "a flock cannot be its own enemy">();
  mEnemies.Set(*this, enemies);
}

void MOAIFlock::SetRadius(float friends, float enemies) {
  CheckFlockValue("a radius", friends, kSmallestRadius);
  CheckFlockValue("a radius", enemies, kSmallestRadius);
  mFriendRadius = friends;
  mEnemyRadius = enemies;
}

void MOAIFlock::SetSpeedRange(float least, float most) {
  CheckFlockValue("the least speed", least, 0);
  CheckFlockValue("the greatest speed", most, least);
  mMinSpeed = least;
  mMaxSpeed = most;
}

void MOAIFlock::SetAcceleration(float acceleration) {
  CheckFlockValue("the acceleration", acceleration, 0);
  mAcceleration = acceleration;
}

void MOAIFlock::SetWrap(Vec2 low, Vec2 high) {
  CheckFlockVector("a corner", low);
  CheckFlockVector("a corner", high);
  if (!(low.x < high.x && low.y < high.y))
    USRefuse<"flock.bounds", "each minimum must be below its maximum">();
  mWrapLow = low;
  mWrapHigh = high;
  mWraps = true;
}

void MOAIFlock::OnUpdate(float step) {
  if (step == 0 || mIds.empty()) return;
  const USLuaRuntime::Walk walk;
  Steer();
  SteerByFields(step);
  Move(step);
}

void MOAIFlock::Steer() {
  std::erase_if(mScripted, [](const ScriptedBehavior& each) { return each.weight == 0; });
  const tuff::FriendWeights friends{GetWeight(Behavior::Separate), GetWeight(Behavior::Align),
                                    GetWeight(Behavior::Cohere)};
  const tuff::EnemyWeights enemies{GetWeight(Behavior::Flee), GetWeight(Behavior::Chase)};
  const bool heedsFriends = friends.separate != 0 || friends.align != 0 || friends.cohere != 0;
  if (!heedsFriends && !mEnemies && mScripted.empty()) return;
  mGrid.Build(mMotions, mFriendRadius);
  if (mEnemies) mEnemyGrid.Build(mEnemies->mMotions, mEnemyRadius);
  if (heedsFriends) tuff::SteerByFriends(mGrid, friends, mMaxSpeed, mSteering);
  if (mEnemies && (enemies.flee != 0 || enemies.chase != 0)) {
    tuff::SteerByEnemies(mGrid, mEnemyGrid, enemies, mSteering);
  }
  if (!mScripted.empty()) tuff::ScriptedSteering(*this).Run();
}

void MOAIFlock::SteerByFields(float step) {
  std::erase_if(mFields, [](const FieldBehavior& each) { return each.weight == 0 || !each.field; });
  // By index, as refreshing a field may run a script that adds another.
  for (size_t i = 0; i < mFields.size(); ++i) {  // NOLINT(modernize-loop-convert)
    MOAIFlowField* field = mFields[i].field;
    tuff::FlowMap* map = field ? field->Refresh() : nullptr;
    if (!map) continue;
    const tuff::FieldRules rules{mFields[i].weight, mMaxSpeed, mAcceleration * step,
                                 field->GetOffset()};
    tuff::SteerByField(*map, rules, mMotions, mSteering);
  }
}

tuff::FlockWalls* MOAIFlock::RefreshWalls() {
  MOAISolids* solids = mWalls ? mWalls->GetSolids() : nullptr;
  if (!solids) return nullptr;
  const tuff::SolidSpace& space = solids->Refresh();
  if (!mWalls || mWalls->GetSolids() != solids) return nullptr;  // A listener has changed them.
  mWalls->Begin(space, mTransforms.size());
  return mWalls.get();
}

void MOAIFlock::Move(float step) {
  tuff::FlockWalls* walls = RefreshWalls();
  tuff::Accelerate({mAcceleration * step, mMinSpeed, mMaxSpeed}, mSteering, mMotions);
  const size_t count = mTransforms.size();
  for (size_t id = 0; id < count; ++id) {
    MOAITransform* transform = mTransforms[id];
    if (!transform) continue;
    if (id + kAgentsAhead < count) PrefetchForMove(mTransforms[id + kAgentsAhead], *transform);

    Vec2 velocity(mMotions[id][2], mMotions[id][3]);
    // The position is read from the transform, which a script may have moved.
    const tuff::Vec3 from = transform->GetLoc();
    Vec2 to = Vec2(from) + velocity * step;
    if (walls) to = walls->Move(id, *transform, Vec2(from), to, velocity);
    if (mWraps) {
      const Vec2 unwrapped = to;
      to = {WrapInto(to.x, mWrapLow.x, mWrapHigh.x), WrapInto(to.y, mWrapLow.y, mWrapHigh.y)};
      if (to != unwrapped) transform->Teleport();
    }
    // One agent's NaN would spread to all of its neighbours.
    if (!IsInRange(to)) [[unlikely]] {
      mMotions[id][0] = NAN;
      continue;
    }
    mMotions[id] = Float4{to.x, to.y, velocity.x, velocity.y};
    transform->SetLoc(to.x, to.y, from.z);
    if (mFacing && velocity != Vec2(0)) {
      const tuff::Vec3 rotation = transform->GetRot();
      transform->SetRot(rotation.x, rotation.y,
                        std::atan2(velocity.y, velocity.x) * tuff::kDegreesPerRadian);
    }
  }
}
