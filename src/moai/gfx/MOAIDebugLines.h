#pragma once

#include <array>

#include "moai/core/Math.h"
#include "uslua/uslua.h"

// The styles in which layers outline props, partition cells and text.
class MOAIDebugLines : public virtual USLuaObject {
  DECL_LUA_SINGLETON(MOAIDebugLines)

 public:
  enum Style : uint8_t {
    PARTITION_CELLS,
    PARTITION_PADDED_CELLS,
    PROP_MODEL_BOUNDS,
    PROP_WORLD_BOUNDS,
    TEXT_BOX,
    TEXT_BOX_BASELINES,
    TEXT_BOX_LAYOUT,
    TOTAL_STYLES,
  };

  MOAIDebugLines();
  void RegisterLuaClass(USLuaState& state) override;

  // Both ignore an unknown style. SetStyle also shows it.
  void SetStyle(uint32_t style, float width, float red, float green, float blue, float alpha);
  void ShowStyle(uint32_t style, bool show);

  bool IsVisible(Style style) const { return mPens[style].visible; }
  bool IsAnyVisible() const;
  // If the style is shown, calls USDrawBuffer::ResetPen, takes the style's pen and returns true.
  bool Bind(Style style) const;

 private:
  struct Pen {
    tuff::Color color{1};
    float width = 1;
    bool visible = false;
  };

  std::array<Pen, TOTAL_STYLES> mPens;
};
