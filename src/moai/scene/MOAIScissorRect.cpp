#include "moai/scene/MOAIScissorRect.h"

#include "moai/gfx/USDrawBuffer.h"

using tuff::Rect;
using tuff::Vec2;

MOAIScissorRect::MOAIScissorRect() { RTTI_SINGLE(MOAITransform) }

void MOAIScissorRect::SetOuter(MOAIScissorRect* outer) {
  for (const MOAIScissorRect* rect = outer; rect;
       rect = mWasEverOuter ? rect->mOuter.Get() : nullptr) {
    if (rect == this) USRefuse<"scissor.ownClip", "a scissor rect cannot be clipped by itself">();
  }
  if (outer) outer->mWasEverOuter = true;
  mOuter.Set(*this, outer);
}

Rect MOAIScissorRect::GetWindowRect() const {
  Rect pixels = GetOwnWindowRect();
  for (const MOAIScissorRect* outer = mOuter; outer; outer = outer->mOuter)
    pixels = pixels.Clipped(outer->GetOwnWindowRect());
  return pixels;
}

Rect MOAIScissorRect::GetOwnWindowRect() const {
  const tuff::DrawingState& state = USDrawBuffer::Get().GetState();
  // This uses double precision, because the edges are truncated and a rounding error would cost a
  // whole pixel.
  const tuff::Affine3D toView = state.view * GetDrawnMtx();
  const glm::dmat4 projection(state.projection);
  const glm::dvec4 xAxis = projection * glm::dvec4(toView.x, 0);
  const glm::dvec4 yAxis = projection * glm::dvec4(toView.y, 0);
  const glm::dvec4 origin = projection * glm::dvec4(toView.origin, 1);
  const Rect& viewport = state.viewport;
  const auto toWindow = [&](Vec2 corner) {
    const glm::dvec4 clip = xAxis * double{corner.x} + yAxis * double{corner.y} + origin;
    // A double of this size has no bits below 1/1024, so adding it rounds to that.
    constexpr double kRounder = 0x1.8p42;
    const auto snap = [](double pixel) { return pixel + kRounder - kRounder; };
    const double half = 0.5 / clip.w;
    return Vec2(snap(viewport.xMin + viewport.Width() * (0.5 + clip.x * half)),
                snap(viewport.yMin + viewport.Height() * (0.5 - clip.y * half)));
  };
  const tuff::TexturedQuad::Corners corners = tuff::TexturedQuad::CornersOf(mRect);
  Rect pixels = Rect::Around(toWindow(corners[0]));
  for (const Vec2 corner : corners) pixels.Grow(toWindow(corner));
  return pixels;
}

void MOAIScissorRect::RegisterLuaFuncs(USLuaState& state) {
  MOAITransform::RegisterLuaFuncs(state);
  state.Method(
      "getRect", "Returns the rectangle as it was set.",
      [](MOAIScissorRect& self) { return self.mRect; }, kUSLuaLeaf);
  state.Method(
      "setRect", "Sets the rectangle, in model space.",
      [](MOAIScissorRect& self, float x0, float y0, float x1, float y1) {
        self.mRect = {x0, y0, x1, y1};
      },
      "x1", "y1", "x2", "y2", kUSLuaLeaf);
  state.Method<&MOAIScissorRect::SetOuter>("setScissorRect", "Clips this rectangle by another.",
                                           Opt("parent"));
}
