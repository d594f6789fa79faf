#include "moai/shortcuts/MOAILabel.h"

#include <limits>

MOAILabel::MOAILabel() {
  RTTI_SINGLE(MOAITextBox)
  SetRenderState({});
}

void MOAILabel::SetAnchor(tuff::TextAlignment side, std::optional<float> width) {
  constexpr float kEndless = std::numeric_limits<float>::infinity();
  tuff::TextFrame& frame = EditFrame();
  frame.rect = {0, 0, width.value_or(kEndless), kEndless};
  frame.horizontal = side;
  frame.vertical = tuff::TextAlignment::Center;
  frame.isShaped = frame.isLabel = frame.isAnchored = true;
  frame.hasMarkup = frame.snaps = false;
  SetYFlip(true);
}

MOAIProp::BoundsStatus MOAILabel::GetContentBounds(tuff::Box& bounds) {
  const std::optional<tuff::Rect> lines = AffirmLayout().GetExtent();
  if (!lines) return BOUNDS_EMPTY;
  bounds = tuff::Box::Of(tuff::Widened(LayoutToModel(*lines), GetDecorationReach()));
  return BOUNDS_OK;
}

void MOAILabel::DrawDebug() {
  MOAIProp::DrawDebug();  // NOLINT(bugprone-parent-virtual-call): a text box leaves the bounds out
  MOAITextBox::DrawDebug();
}

void MOAILabel::RegisterLuaClass(USLuaState& state) {
  MOAITextBox::RegisterLuaClass(state);
  state.RefuseNew();
}

void MOAILabel::RegisterLuaFuncs(USLuaState& state) {
  MOAITextBox::RegisterLuaFuncs(state);
  RegisterLuaFuncs2D(state);
  state.Method(
      "setAlignment",
      "Chooses the part of the text that is at its x, and at its y; left is the top.",
      [](MOAILabel& self, tuff::TextAlignment horizontal,
         std::optional<tuff::TextAlignment> vertical) {
        tuff::TextFrame& frame = self.EditFrame();
        frame.horizontal = horizontal;
        frame.vertical = vertical.value_or(frame.vertical);
      },
      "hAlignment", Opt("vAlignment"), kUSLuaLeaf);
  state.Method(
      "setFrame", "Replaces the rectangle used for culling and picking.",
      [](MOAILabel& self, float x0, float y0, float x1, float y1) {
        self.SetBounds(tuff::Box::Of({x0, y0, x1, y1}));
      },
      "xMin", "yMin", "xMax", "yMax", kUSLuaLeaf);
  state.MethodOverload("setFrame", "Goes back to the rectangle of the text.",
                       [](MOAILabel& self) { self.SetBounds(std::nullopt); });
}
