#include "moai/scene/MOAIViewport.h"

MOAIViewport::MOAIViewport() { RTTI_SINGLE(USLuaObject) }

tuff::Vec2 MOAIViewport::GetPixelsPerUnit() const {
  if (mScale.x == 0 && mScale.y == 0) return tuff::Vec2(1);
  if (mScale.x == 0) return tuff::Vec2(GetSize().y / mScale.y);
  if (mScale.y == 0) return tuff::Vec2(GetSize().x / mScale.x);
  return GetSize() / mScale;
}

void MOAIViewport::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIViewport::SetOffset>(
      "setOffset", "Moves the origin, in clip units: (-1, 1) is the top left.", Opt("xOff", 0.f),
      Opt("yOff", 0.f));
  state.Method<&MOAIViewport::SetRotation>("setRotation", "Turns the view, in degrees.",
                                           Opt("rotation", 0.f));
  state.Method<&MOAIViewport::SetScale>(
      "setScale", "Sets the world units across the viewport; 0 keeps pixels square.", "xScale",
      "yScale");
  state.Method(
      "setSize", "Sets the rectangle in window pixels.",
      [](MOAIViewport& self, float left, float top, float right, float bottom) {
        self.SetRect({left, top, right, bottom});
      },
      "left", "top", "right", "bottom");
  state.MethodOverload(
      "setSize", "Sets a rectangle at the window's top left.",
      [](MOAIViewport& self, float width, float height) {
        self.SetRect({0, 0, width, height});
      },
      "width", "height");
}
