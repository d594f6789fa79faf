#pragma once

#include <array>
#include <optional>
#include <vector>

#include "moai/core/Math.h"
#include "moai/input/MOAISensor.h"

// Gives each of the host's fingers a small slot number, and counts taps.
class MOAITouchSensor : public MOAISensor {
  DECL_LUA_FACTORY(MOAITouchSensor)

  enum class Type : uint8_t { Down, Move, Up, Cancel };

  // Down and Move are alike here: a finger that is not yet known has come down.
  struct Event {
    Type type;
    int64_t fingerId;
    tuff::Vec2 position;
    double time;
  };

  MOAITouchSensor();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void Reset() override;
  void HandleEvent(const Event& event);

 private:
  static constexpr uint32_t kSlotCount = 16;

  struct Contact {
    tuff::Vec2 position{0};
    double time = 0;
    uint32_t taps = 0;
  };

  struct Finger {
    int64_t id = 0;
    Contact contact;
    tuff::ButtonState state;
  };

  void ForgetFingers();
  std::optional<uint32_t> FindHeldSlot(int64_t fingerId) const;
  void Remember(const Contact& lifted, double now);
  uint32_t CountTapsNear(const Event& event) const;

  template <bool tuff::ButtonState::*kFlag>
  std::optional<bool> Query(std::optional<uint32_t> slot) const;
  std::optional<std::tuple<tuff::Vec2, uint32_t>> GetTouch(uint32_t slot) const;

  std::array<Finger, kSlotCount> mFingers;
  std::vector<uint32_t> mActiveSlots;  // Oldest first.
  std::vector<uint32_t> mFreeSlots;    // The next to be taken is last.
  std::vector<Contact> mLifted;
  float mTapTime = 0.6f;
  float mTapMargin = 50;
  bool mAcceptsCancel = false;
};
