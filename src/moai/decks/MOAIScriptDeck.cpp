#include "moai/decks/MOAIScriptDeck.h"

namespace {

// Returns nothing if there is no callback or it fails.
template <class... Args>
std::optional<tuff::Rect> AskForRect(const USLuaCallback& callback, const Args&... args) {
  if (!callback) return std::nullopt;
  const USLuaScope scope;
  if (!callback.CallForResults(scope, 4, args...)) return std::nullopt;
  return tuff::Rect{scope.GetValue(-4, 0.f), scope.GetValue(-3, 0.f), scope.GetValue(-2, 0.f),
                    scope.GetValue(-1, 0.f)}
      .Sorted();
}

}  // namespace

MOAIScriptDeck::MOAIScriptDeck() {
  RTTI_SINGLE(MOAIDeck)
  SetDefaultShader(tuff::ShaderPreset::Line);
}

void MOAIScriptDeck::Draw(uint32_t item, tuff::Vec3 offset, tuff::Vec2 scale) {
  mOnDraw.Call(item, offset.x, offset.y, scale.x, scale.y);
}

tuff::Box MOAIScriptDeck::GetBounds(uint32_t item) {
  return tuff::Box::Of(AskForRect(mOnRect, item).value_or(mRect));
}

tuff::Vec2 MOAIScriptDeck::ComputeReach() {
  return Extend(Extend(tuff::Vec2(0), mRect), AskForRect(mOnTotalRect).value_or(tuff::Rect{}));
}

void MOAIScriptDeck::SetRect(float xMin, float yMin, float xMax, float yMax) {
  mRect = {xMin, yMin, xMax, yMax};
  MarkEdited();
}

void MOAIScriptDeck::RegisterLuaFuncs(USLuaState& state) {
  using Self = MOAIScriptDeck;
  MOAIDeck::RegisterLuaFuncs(state);
  state.Method<&Self::SetRect>("setRect", "Sets the bounds of every item.", "xMin", "yMin", "xMax",
                               "yMax", kUSLuaLeaf);
  state.Method<&Self::SetCallback<&Self::mOnDraw>>(
      "setDrawCallback", "Sets the function that draws: f(item, x, y, xScale, yScale).",
      "callback");
  state.Method<&Self::SetCallback<&Self::mOnRect>>(
      "setRectCallback", "Sets the function that returns an item's rectangle: f(item).",
      "callback");
  state.Method<&Self::SetCallback<&Self::mOnTotalRect>>(
      "setTotalRectCallback", "Sets the function that returns a rectangle around all items.",
      "callback");
}
