#pragma once

#include "moai/text/MOAITextBox.h"

// A text box that is placed by a point and takes the room that its text needs. Its text is shaped
// and has no markup, y grows upwards, and its transform, bounds and colour act as a MOAIProp2D's
// do.
class MOAILabel : public MOAITextBox {
  DECL_LUA_FACTORY(MOAILabel)

 public:
  MOAILabel();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void DrawDebug() override;

  // Puts the left, the middle or the right of the lines at the origin. They wrap at `width`.
  void SetAnchor(tuff::TextAlignment side, std::optional<float> width);
  // The colour is not premultiplied.
  void SetShadow(const tuff::Color& color) { mShadow = color; }

 protected:
  BoundsStatus GetContentBounds(tuff::Box& bounds) override;
  void DrawLayout(const tuff::GlyphBrush& brush) override;

 private:
  std::vector<tuff::GlyphRun> mShadowRuns;
  tuff::Color mShadow{0};
};
