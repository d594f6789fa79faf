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

  // Nothing turns colour clearing off.
  void SetClearColor(std::optional<tuff::Color> color);
  // The colour is read each frame.
  void SetClearColorNode(MOAIColor& color);
  // Takes either form from a script.
  void SetClearColorFromLua(const USLuaValue& redOrColor, float green, float blue, float alpha);
  void SetClearDepth(bool clear) { mClearsDepth = clear; }
  // Tables of renderables and physics worlds that a layer draws beneath and above its props.
  void SetUnderlay(const USLuaTable& table) { mUnderlay.Set(*this, table); }
  void SetOverlay(const USLuaTable& table) { mOverlay.Set(*this, table); }

 protected:
  // Clears what lies within USDrawBuffer's scissor rectangle, if asked to.
  void ClearSurface() const;
  void DrawUnderlay() const { DrawTable(mUnderlay); }
  void DrawOverlay() const { DrawTable(mOverlay); }

 private:
  static void DrawTable(const USLuaHeld& table);

  USLuaHeld mUnderlay;
  USLuaHeld mOverlay;
  std::optional<tuff::Color> mClearColor;
  USLuaMember<MOAIColor> mClearColorNode;
  bool mClearsDepth = false;
};
