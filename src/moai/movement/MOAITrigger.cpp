#include "moai/movement/MOAITrigger.h"

#include <unordered_set>

#include "moai/movement/PropQueries.h"

MOAITrigger::MOAITrigger() { RTTI_SINGLE(MOAIAction) }

USRef<MOAITrigger> MOAITrigger::StartNew(MOAILayer& layer, const tuff::BodyShape& shape,
                                         MOAITransformBase* anchor, MOAIProp* only) {
  USRef<MOAITrigger> trigger = USNew<MOAITrigger>();
  trigger->mLayer.Set(*trigger, &layer);
  trigger->mAnchor.Set(*trigger, anchor);
  trigger->mTieToAnchor.Set(*trigger, anchor);
  trigger->mOnly.Set(*trigger, only);
  trigger->mShape = shape;
  trigger->Start();
  return trigger;
}

std::vector<MOAIProp*> MOAITrigger::FindTouching() const {
  if (mAnchor && mAnchor->IsUpdateScheduled()) mAnchor->ForceUpdate();
  if (mOnly && mOnly->IsUpdateScheduled()) mOnly->ForceUpdate();
  const tuff::Vec2 location = mAnchor ? tuff::Vec2(mAnchor->GetWorldLoc()) : tuff::Vec2(0);
  if (mOnly) {
    const std::optional<tuff::Box> bounds = mOnly->GetWorldBounds();
    if (bounds && tuff::ShapeTouches(mShape, location, bounds->GetRect())) return {mOnly.Get()};
    return {};
  }
  MOAIPartition* partition = mLayer ? mLayer->GetShownPartition() : nullptr;
  if (!partition) return {};
  std::vector<MOAIProp*> props = tuff::FindPropsTouching(*partition, mShape, location);
  std::erase(props, mAnchor.Get());
  return props;
}

std::vector<MOAIProp*> MOAITrigger::ListInside() const {
  std::vector<MOAIProp*> props;
  for (MOAIProp* prop : mInside) {
    if (prop) props.push_back(prop);
  }
  return props;
}

void MOAITrigger::OnUpdate(float /*step*/) {
  const USLuaRuntime::Walk walk;
  const std::vector<MOAIProp*> touching = FindTouching();
  if (!IsActive() || touching == ListInside()) return;

  // The list is brought up to date before any listener runs, and those that left are kept alive.
  std::unordered_set<const MOAIProp*> newcomers(touching.begin(), touching.end());
  std::vector<std::pair<uint32_t, USRef<MOAIProp>>> events;
  std::vector<USLuaMember<MOAIProp>> before = std::exchange(mInside, {});
  for (USLuaMember<MOAIProp>& prop : before) {
    if (newcomers.erase(prop) > 0) {
      mInside.push_back(std::move(prop));
    } else if (prop) {
      events.emplace_back(EVENT_EXIT, prop.Get());
    }
  }
  for (MOAIProp* prop : touching) {
    if (!newcomers.contains(prop)) continue;
    mInside.emplace_back().Set(*this, prop);
    events.emplace_back(EVENT_ENTER, prop);
  }
  for (const auto& [event, prop] : events) {
    if (IsActive()) InvokeListener(event, prop);
  }
}

void MOAITrigger::RegisterLuaClass(USLuaState& state) {
  MOAIAction::RegisterLuaClass(state);
  state.RefuseNew();
  state.Constant("EVENT_ENTER", EVENT_ENTER);
  state.Constant("EVENT_EXIT", EVENT_EXIT);
}

void MOAITrigger::RegisterLuaFuncs(USLuaState& state) {
  MOAIAction::RegisterLuaFuncs(state);
  state.Method<&MOAITrigger::ListInside>(
      "getProps", "Returns an array of the props that are inside, in the order that they entered.");
}
