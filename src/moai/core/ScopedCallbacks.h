#pragma once

#include <functional>
#include <vector>

#include "moai/core/MOAIContext.h"

namespace tuff {

// Sensors and singletons outlive screens, so a scope only borrows their callbacks. Each callback
// has a stack of loans, and a loan keeps the function that it replaced. When a scope stops, the top
// loan gives that function back, and a lower one hands it to the loan above.
class TUFF_API ScopedCallbacks : public Service<ScopedCallbacks> {
 public:
  using Assign = std::function<void(USLuaFunction function)>;
  // Returns the current scope or null. While no action is running, it returns `outsideActions`.
  using ScopeFinder = USLuaObject* (*)(USLuaObject* outsideActions);

  void SetScopeFinder(ScopeFinder finder) { mFindScope = finder; }
  // Replaces `present` with `next`, through `assign`. Outside every scope the change is permanent.
  // The id tells an owner's callbacks apart.
  void Set(USLuaObject& owner, int64_t id, USLuaRef present, USLuaFunction next,
           const Assign& assign);
  // Returns nil for a null pointer.
  static USLuaRef RefTo(const USLuaHeld* present);
  void EndLoansOf(const USLuaObject& scope);

  // A guard for the duration of a callback. Callbacks that it sets belong to the scope that set it.
  class TUFF_API Running {
   public:
    Running(const USLuaObject& owner, int64_t id);
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() { mService.mScopesOfRunning.pop_back(); }

   private:
    ScopedCallbacks& mService;
  };

 private:
  struct Loan {
    USWeak<USLuaObject> scope;
    USLuaRef replaced;
  };

  struct TUFF_API Callback {
    USWeak<USLuaObject> owner;
    int64_t id;
    Assign assign;
    std::vector<Loan> loans;  // Oldest first, and never empty.

    void EndLowerLoansOf(const USLuaObject& scope);
  };

  std::vector<Callback>::iterator Search(const USLuaObject& owner, int64_t id);

  ScopeFinder mFindScope = nullptr;
  std::vector<Callback> mCallbacks;
  std::vector<USWeak<USLuaObject>> mScopesOfRunning;
};

}  // namespace tuff
