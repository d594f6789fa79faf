#pragma once

#include <optional>

#include "moai/core/Math.h"
#include "uslua/uslua.h"

class MOAIColor;

// A layer or frame buffer, which may clear its region before it draws. Both kinds of clearing
// start off.
class MOAIClearableView : public virtual USLuaObject {
 public:
  MOAIClearableView();
  void RegisterLuaFuncs(USLuaState& state) override;

  // std::nullopt turns colour clearing off.
  void SetClearColor(std::optional<tuff::Color> color);
  // Takes a script's arguments: four numbers, a MOAIColor that is read each frame, or nothing.
  void SetClearColorFromLua(const USLuaValue& redOrColor, float green, float blue, float alpha);
  void SetClearDepth(bool clear) { mClearsDepth = clear; }

 protected:
  // Clears what lies within USDrawBuffer's scissor rectangle, if asked to.
  void ClearSurface() const;

 private:
  std::optional<tuff::Color> mClearColor;
  USLuaMember<MOAIColor> mClearColorNode;
  bool mClearsDepth = false;
};
