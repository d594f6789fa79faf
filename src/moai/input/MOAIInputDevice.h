#pragma once

#include <string>
#include <vector>

#include "moai/input/MOAISensor.h"

namespace tuff {

// Objects that the host knows by a small id, and scripts as fields of a table.
template <class T>
class InputSlots {
 public:
  static constexpr int kMaxId = 255;

  int GetIdLimit() const { return static_cast<int>(mSlots.size()); }
  T* Find(int id) const {
    return id >= 0 && id < GetIdLimit() ? mSlots[static_cast<size_t>(id)].object.Get() : nullptr;
  }

  // The id must be below GetIdLimit.
  const std::string& GetName(int id) const { return mSlots[static_cast<size_t>(id)].name; }

  // Stores the object under the id, and as a field of the table on top of the stack. The object
  // that had this id before loses its field.
  bool Set(USLuaObject& owner, const USLuaState& state, int id, std::string_view name, T& object) {
    if (id < 0 || id > kMaxId) {
      USWarn<"input.id", "input id {} for \"{}\" is outside 0 to {}">(id, name, kMaxId);
      return false;
    }
    if (id >= GetIdLimit()) mSlots.resize(static_cast<size_t>(id) + 1);
    Slot& slot = mSlots[static_cast<size_t>(id)];
    if (slot.object) state.SetField(-1, slot.name, nullptr);
    slot.name = name;
    slot.object.Set(owner, &object);
    state.SetField(-1, name, object);
    return true;
  }

 private:
  struct Slot {
    std::string name;
    USLuaMember<T> object;
  };

  std::vector<Slot> mSlots;
};

}  // namespace tuff

// A named group of sensors, which are its fields.
class TUFF_API MOAIInputDevice : public virtual USLuaObject {
  DECL_LUA_FACTORY(MOAIInputDevice)

  MOAIInputDevice();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;

  const std::string& GetExtendedName() const { return mExtendedName; }
  void SetExtendedName(std::string_view name) { mExtendedName = name; }
  // An inactive device's events are dropped.
  bool IsActive() const { return mActive; }
  void SetActive(bool active) { mActive = active; }

  const tuff::InputSlots<MOAISensor>& GetSensors() const { return mSensors; }
  MOAISensor* FindSensor(int sensorId) const { return mSensors.Find(sensorId); }
  bool SetSensor(int sensorId, std::string_view name, MOAISensor& sensor);
  void ResetSensors();

 private:
  tuff::InputSlots<MOAISensor> mSensors;
  std::string mExtendedName;
  bool mActive = true;
};
