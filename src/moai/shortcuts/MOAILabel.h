#pragma once

#include "moai/text/MOAITextBox.h"

// A text box that is placed by a point and takes the room that its text needs. Its text is shaped
// and at first has no markup, y grows upwards, and its transform, bounds and colour act as a
// MOAIProp2D's do.
class MOAILabel : public MOAITextBox {
  DECL_LUA_FACTORY(MOAILabel)

 public:
  MOAILabel();
  void RegisterLuaClass(USLuaState& state) override;
  void RegisterLuaFuncs(USLuaState& state) override;
  void DrawDebug() override;

  // Puts the left, the middle or the right of the lines at the origin. They wrap at `width`.
  void SetAnchor(tuff::TextAlignment side, std::optional<float> width);

 protected:
  BoundsStatus GetContentBounds(tuff::Box& bounds) override;
};
