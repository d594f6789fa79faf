#include "moai/input/MOAITouchSensor.h"

using tuff::ButtonState;

MOAITouchSensor::MOAITouchSensor() {
  RTTI_SINGLE(MOAISensor)
  ForgetFingers();
}

void MOAITouchSensor::ForgetFingers() {
  mFingers = {};
  mActiveSlots.clear();
  mLifted.clear();
  mFreeSlots.clear();
  for (uint32_t slot = kSlotCount; slot > 0; --slot) mFreeSlots.push_back(slot - 1);
}

void MOAITouchSensor::Reset() {
  for (const uint32_t slot : mActiveSlots) {
    mFingers[slot].state.ClearEdges();
    if (!mFingers[slot].state.isDown) mFreeSlots.push_back(slot);
  }
  std::erase_if(mActiveSlots, [&](uint32_t slot) { return !mFingers[slot].state.isDown; });
}

void MOAITouchSensor::HandleEvent(const Event& event) {
  if (event.type == Type::Cancel) {
    ForgetFingers();
    if (mAcceptsCancel) InvokeCallback(Type::Cancel);
    return;
  }

  std::optional<uint32_t> slot = FindHeldSlot(event.fingerId);
  const Type type = event.type == Type::Up ? Type::Up : slot ? Type::Move : Type::Down;
  if (!slot) {
    if (type == Type::Up || mFreeSlots.empty()) return;
    slot = mFreeSlots.back();
    mFreeSlots.pop_back();
    mActiveSlots.push_back(*slot);
  }

  Finger& finger = mFingers[*slot];
  uint32_t taps = finger.contact.taps;
  if (type == Type::Up) Remember(finger.contact, event.time);
  if (type != Type::Move) {
    finger.state.Set(type == Type::Down);
    taps = CountTapsNear(event) + (type == Type::Down ? 1 : 0);
  }
  finger.id = event.fingerId;
  finger.contact = {event.position, event.time, taps};
  InvokeCallback(type, *slot, event.position, taps);
}

std::optional<uint32_t> MOAITouchSensor::FindHeldSlot(int64_t fingerId) const {
  for (const uint32_t slot : mActiveSlots) {
    if (mFingers[slot].id == fingerId && mFingers[slot].state.isDown) return slot;
  }
  return std::nullopt;
}

void MOAITouchSensor::Remember(const Contact& lifted, double now) {
  // The tap time can be set to anything, so it alone does not bound the list.
  constexpr size_t kMostRemembered = 256;
  std::erase_if(mLifted, [&](const Contact& old) { return now - old.time > mTapTime; });
  if (mLifted.size() == kMostRemembered) mLifted.erase(mLifted.begin());
  mLifted.push_back(lifted);
}

uint32_t MOAITouchSensor::CountTapsNear(const Event& event) const {
  uint32_t taps = 0;
  for (const Contact& lifted : mLifted) {
    const tuff::Vec2 offset = event.position - lifted.position;
    if (event.time - lifted.time <= mTapTime && std::abs(offset.x) <= mTapMargin &&
        std::abs(offset.y) <= mTapMargin) {
      taps = std::max(taps, lifted.taps);
    }
  }
  return taps;
}

template <bool ButtonState::*kFlag>
std::optional<bool> MOAITouchSensor::Query(std::optional<uint32_t> slot) const {
  if (!slot && !mActiveSlots.empty()) slot = mActiveSlots.front();
  if (!slot || *slot >= kSlotCount) return std::nullopt;
  return mFingers[*slot].state.*kFlag;
}

std::optional<std::tuple<tuff::Vec2, uint32_t>> MOAITouchSensor::GetTouch(uint32_t slot) const {
  if (slot >= kSlotCount) return std::nullopt;
  return std::tuple(mFingers[slot].contact.position, mFingers[slot].contact.taps);
}

void MOAITouchSensor::RegisterLuaClass(USLuaState& state) {
  MOAISensor::RegisterLuaClass(state);
  state.Constant("TOUCH_DOWN", Type::Down);
  state.Constant("TOUCH_MOVE", Type::Move);
  state.Constant("TOUCH_UP", Type::Up);
  state.Constant("TOUCH_CANCEL", Type::Cancel);
}

void MOAITouchSensor::RegisterLuaFuncs(USLuaState& state) {
  MOAISensor::RegisterLuaFuncs(state);
  state.Method<&MOAITouchSensor::Query<&ButtonState::wasPressed>>(
      "down", "Whether a finger, by default the oldest, came down in this step.", Opt("slot"));
  state.Method<&MOAITouchSensor::Query<&ButtonState::wasReleased>>(
      "up", "Whether a finger, by default the oldest, lifted in this step.", Opt("slot"));
  state.Method<&MOAITouchSensor::Query<&ButtonState::isDown>>(
      "isDown", "Whether a finger, by default the oldest, is held.", Opt("slot"));
  state.Method<&MOAITouchSensor::GetTouch>("getTouch", "A finger's x, y and tap count.",
                                           Opt("slot", 0));
  state.Method("getActiveTouches", "The slots in use in this step, oldest first.",
               [](MOAITouchSensor& self) { return USLuaSpread<uint32_t>{self.mActiveSlots}; });
  state.Method(
      "hasTouches", "Whether any finger is held, or lifted in this step.",
      [](MOAITouchSensor& self) { return !self.mActiveSlots.empty(); }, kUSLuaLeaf);
  state.Method(
      "setAcceptCancel", "Sets whether the callback is told of TOUCH_CANCEL.",
      [](MOAITouchSensor& self, bool accept) { self.mAcceptsCancel = accept; }, "accept",
      kUSLuaLeaf);
  state.Method(
      "setTapMargin", "Sets how many pixels apart, on each axis, repeated taps may be.",
      [](MOAITouchSensor& self, float margin) { self.mTapMargin = margin; }, "margin", kUSLuaLeaf);
  state.Method(
      "setTapTime", "Sets how many seconds apart repeated taps may be.",
      [](MOAITouchSensor& self, float time) { self.mTapTime = time; }, "time", kUSLuaLeaf);
}
