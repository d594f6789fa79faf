#pragma once

#include <functional>
#include <unordered_set>

#include "moai/core/MOAIContext.h"
#include "moai/data/StateArchive.h"

namespace tuff {

// The classes that MOAISerializer can copy, and how. It refuses the engine's other classes, so a
// new one is never saved without its state. An extension's class saves itself with SerializeOut.
class SavedClasses : public Service<SavedClasses> {
 public:
  // Registers state that T and its subclasses have, beyond what SerializeOut writes. Parts run in
  // order.
  template <class T>
  void AddPart(void (*exchange)(StateArchive&, T&)) {
    mParts.emplace_back([exchange](StateArchive& archive, USLuaObject& object) {
      if (T* part = USCast<T>(&object)) exchange(archive, *part);
    });
  }
  // Declares that the parts and SerializeOut cover all the state of exactly these classes.
  template <class... T>
  void Allow() {
    (mAllowed.insert(&USTypeInfo::Of<T>()), ...);
  }

  bool IsAllowed(const USTypeInfo& type) const { return mAllowed.contains(&type); }
  void Exchange(StateArchive& archive, USLuaObject& object) const {
    for (const auto& exchange : mParts) exchange(archive, object);
  }

 private:
  std::vector<std::function<void(StateArchive&, USLuaObject&)>> mParts;
  std::unordered_set<const USTypeInfo*> mAllowed;
};

}  // namespace tuff
