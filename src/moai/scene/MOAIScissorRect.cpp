#include "moai/scene/MOAIScissorRect.h"

#include "moai/gfx/USDrawBuffer.h"

using tuff::Rect;
using tuff::Vec2;

MOAIScissorRect::MOAIScissorRect() { RTTI_SINGLE(MOAITransform) }

void MOAIScissorRect::SetOuter(MOAIScissorRect* outer) {
  for (const MOAIScissorRect* rect = outer; rect;
       rect = mWasEverOuter ? rect->mOuter.Get() : nullptr) {
    if (rect == this) USRefuse("a scissor rect cannot be clipped by itself");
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
  const tuff::DrawState& state = USDrawBuffer::Get().GetState();
  // This uses double precision, because the edges are truncated and a rounding error would cost a
  // whole pixel.
  const glm::dmat4 toClip =
      glm::dmat4(state.projection) * glm::dmat4((state.view * mLocalToWorldMtx).ToMatrix());
  const Rect& viewport = state.viewport;
  const auto toWindow = [&](Vec2 corner) {
    const glm::dvec4 clip = toClip * glm::dvec4(corner, 0, 1);
    constexpr double kSubpixels = 1024;
    const auto snap = [](double pixel) { return std::round(pixel * kSubpixels) / kSubpixels; };
    return Vec2(snap(viewport.xMin + viewport.Width() * (1 + clip.x / clip.w) / 2),
                snap(viewport.yMin + viewport.Height() * (1 - clip.y / clip.w) / 2));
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
