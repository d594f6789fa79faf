#include "moai/scene/MOAIViewport.h"

#include <glm/common.hpp>

#include "moai/gfx/MOAIGfxDevice.h"

using tuff::Vec2;

namespace {

// A fit fills the frame buffer that is being drawn, and at other times the window.
Vec2 GetWindowPixels() { return glm::max(Vec2(MOAIGfxDevice::Get().GetViewSize()), Vec2(1)); }

}  // namespace

MOAIViewport::MOAIViewport() { RTTI_SINGLE(USLuaObject) }

void MOAIViewport::SetRect(const tuff::Rect& rect) {
  EndFit();
  mRect = rect;
}

Vec2 MOAIViewport::GetSize() const {
  const tuff::Rect rect = GetRect();
  return {rect.Width(), rect.Height()};
}

void MOAIViewport::SetScale(float x, float y) {
  EndFit();
  mScale = {x, y};
}

void MOAIViewport::SetFit(float width, float height, Fit fit) {
  if (!std::isnormal(width) || !std::isnormal(height)) {
    USRefuse<"viewport.size", "the size must be finite and not 0, got {} by {}">(width, height);
  }
  if (fit > FIT_EXPAND)
    USRefuse<"viewport.fit", "{} is not a FIT_ constant">(static_cast<uint32_t>(fit));
  mScale = {width, height};
  mFit = fit;
}

void MOAIViewport::EndFit() {
  if (!mFit) return;
  mRect = GetRect();
  mScale = GetSize() / GetPixelsPerUnit();
  mFit.reset();
}

float MOAIViewport::GetFittedZoom() const {
  const Vec2 room = GetWindowPixels() / glm::abs(mScale);
  const float zoom = std::min(room.x, room.y);
  // If the window is too small for one pixel a unit, the view shrinks to show everything.
  return mFit == FIT_INTEGER && zoom >= 1 ? std::floor(zoom) : zoom;
}

tuff::Rect MOAIViewport::GetFittedRect() const {
  const Vec2 window = GetWindowPixels();
  const Vec2 size = mFit == FIT_EXPAND
                        ? window
                        : glm::max(glm::round(glm::abs(mScale) * GetFittedZoom()), Vec2(1));
  const Vec2 corner = glm::floor((window - size) / 2.f);
  return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
}

tuff::Vec2 MOAIViewport::GetPixelsPerUnit() const {
  if (mFit == FIT_EXPAND) return glm::sign(mScale) * GetFittedZoom();
  if (mScale.x == 0 && mScale.y == 0) return tuff::Vec2(1);
  if (mScale.x == 0) return tuff::Vec2(GetSize().y / mScale.y);
  if (mScale.y == 0) return tuff::Vec2(GetSize().x / mScale.x);
  return GetSize() / mScale;
}

void MOAIViewport::RegisterLuaClass(USLuaState& state) {
  state.Constant("FIT_LETTERBOX", FIT_LETTERBOX);
  state.Constant("FIT_INTEGER", FIT_INTEGER);
  state.Constant("FIT_EXPAND", FIT_EXPAND);
}

void MOAIViewport::RegisterLuaFuncs(USLuaState& state) {
  state.Method<&MOAIViewport::GetRect>("getFrame", "Returns the rectangle in window pixels.");
  state.Method(
      "getScale", "Returns the world units across the viewport.",
      [](MOAIViewport& self) { return self.GetSize() / self.GetPixelsPerUnit(); }, kUSLuaLeaf);
  state.Method(
      "setFit",
      "Shows so many world units, centred and as large as the window allows. Returns self.",
      [](MOAIViewport& self, float width, float height, Fit fit) -> MOAIViewport& {
        self.SetFit(width, height, fit);
        return self;
      },
      "width", "height", Opt("fit", FIT_LETTERBOX));
  state.Method<&MOAIViewport::SetOffset>(
      "setOffset", "Moves the origin, in clip units: (-1, 1) is the top left.", Opt("xOff", 0.f),
      Opt("yOff", 0.f), kUSLuaLeaf);
  state.Method<&MOAIViewport::SetRotation>("setRotation", "Turns the view, in degrees.",
                                           Opt("rotation", 0.f), kUSLuaLeaf);
  state.Method<&MOAIViewport::SetScale>(
      "setScale", "Sets the world units across the viewport; 0 keeps pixels square.", "xScale",
      "yScale", kUSLuaLeaf);
  state.Method(
      "setSize", "Sets the rectangle in window pixels.",
      [](MOAIViewport& self, float left, float top, float right, float bottom) {
        self.SetRect({left, top, right, bottom});
      },
      "left", "top", "right", "bottom", kUSLuaLeaf);
  state.MethodOverload(
      "setSize", "Sets a rectangle at the window's top left.",
      [](MOAIViewport& self, float width, float height) {
        self.SetRect({0, 0, width, height});
      },
      "width", "height");
}
