#pragma once

#include <optional>
#include <vector>

#include "moai/animation/MOAIActionMgr.h"

namespace tuff {

// A setting of something that outlives screens. A value that is set inside a scope holds until that
// scope stops, and the one before it then holds again.
template <class T>
class ScopedSetting {
 public:
  void Set(T value) {
    MOAIAction* scope = MOAIActionMgr::Get().FindScope();
    std::erase_if(mValues, [&](const Value& each) {
      MOAIAction* lease = each.lease;
      const bool isReplaced = !scope || (lease && lease->GetParent() == scope);
      if (isReplaced && lease) lease->Stop();
      return isReplaced || !each.Holds();
    });
    USRef<MOAIAction> lease;
    if (scope) {
      lease = USNew<MOAIAction>();
      lease->SetAutoStop(false);
      lease->Start(scope);
    }
    mValues.push_back({std::move(value), lease.Get(), scope != nullptr});
  }

  std::optional<T> Get() {
    while (!mValues.empty() && !mValues.back().Holds()) mValues.pop_back();
    return mValues.empty() ? std::nullopt : std::optional(mValues.back().value);
  }

 private:
  struct Value {
    bool Holds() const { return !isScoped || (lease && lease->IsActive()); }

    T value;
    USWeak<MOAIAction> lease;  // A child of the scope, which stops with it.
    bool isScoped;
  };

  std::vector<Value> mValues;  // Oldest first.
};

}  // namespace tuff
