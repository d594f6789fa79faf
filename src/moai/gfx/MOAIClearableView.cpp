#include "moai/gfx/MOAIClearableView.h"

#include "moai/core/HexColor.h"
#include "moai/gfx/USDrawBuffer.h"
#include "moai/transforms/MOAIColor.h"

MOAIClearableView::MOAIClearableView() { RTTI_SINGLE(USLuaObject) }

void MOAIClearableView::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIClearableView::SetClearColorFromLua>(
      "setClearColor",
      "Clears to a colour, or to a MOAIColor, before drawing; no arguments turns that off.",
      Opt("redOrColor"), Opt("green", 0), Opt("blue", 0), Opt("alpha", 1));
  state.Method<&MOAIClearableView::SetClearDepth>("setClearDepth",
                                                  "Sets whether depth is cleared before drawing.",
                                                  Opt("clear", false), kUSLuaLeaf);
}

void MOAIClearableView::SetClearColor(std::optional<tuff::Color> color) {
  mClearColor = color;
  mClearColorNode.Clear();
}

void MOAIClearableView::SetClearColorFromLua(const USLuaValue& redOrColor, float green, float blue,
                                             float alpha) {
  const USLuaState& state = redOrColor.state;
  if (!redOrColor) {
    SetClearColor(std::nullopt);
  } else if (redOrColor.GetType() == LUA_TUSERDATA) {
    mClearColorNode.Set(*this, &state.CheckLuaObject<MOAIColor>(redOrColor.index));
    mClearColor.reset();
  } else if (const auto text = state.GetValue<std::string>(redOrColor.index, "");
             text.starts_with('#')) {
    SetClearColor(tuff::TimesAlpha(tuff::ParseHexColor(text)));
  } else {
    SetClearColor(tuff::Color(state.ReadListedNumber(redOrColor.index, 1, 0), green, blue, alpha));
  }
}

void MOAIClearableView::ClearSurface() const {
  std::optional<tuff::Color> color =
      mClearColorNode ? mClearColorNode->GetFinalColor() : mClearColor;
  // The colour is truncated to bytes, so that it equals the same colour on a vertex.
  if (color) color = tuff::UnpackColor(tuff::PackColor(*color));
  USDrawBuffer::Get().Clear(color, mClearsDepth);
}
