#pragma once

#include "uslua/uslua.h"

namespace tuff {

// Walks a render table or buffer table: by raw index from 1, into nested tables depth first. Any
// value but a table or userdata ends its table, and a table met inside itself is skipped. The
// tables may change between calls to Next. It ends early once the DrawBudget is spent.
class ObjectTree {
 public:
  explicit ObjectTree(const USLuaHeld& root);

  // Returns null at the end. Objects of other classes are skipped.
  template <class T>
  T* Next() {
    while (PushNextUserdata()) {
      T* object = mState.GetLuaObject<T>(-1);
      lua_pop(mState, 1);
      if (object) return object;
    }
    return nullptr;
  }

 private:
  bool PushNextUserdata();
  void EnterOrSkip();

  // Holds each open table, followed by the last index read from it.
  USLuaScope mState;
  int mBase;
};

}  // namespace tuff
