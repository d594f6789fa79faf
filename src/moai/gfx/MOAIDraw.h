#pragma once

#include <vector>

#include "moai/core/Math.h"
#include "uslua/uslua.h"

// The shapes of Shapes.h, for a script deck's draw callback. Anywhere else they do nothing.
class MOAIDraw : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIDraw)

 public:
  MOAIDraw();
  void RegisterLuaClass(USLuaState& state) override;

 private:
  // Reads x, y, x, y, ... from the arguments or from one table. Valid until the next call.
  const std::vector<tuff::Vec2>& PairUp(USLuaNumbers numbers);

  std::vector<tuff::Vec2> mPoints;
};
