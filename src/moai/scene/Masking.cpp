#include "moai/scene/Masking.h"

#include <bit>

#include "moai/core/Hooks.h"
#include "moai/gfx/Detour.h"
#include "moai/gfx/DrawBudget.h"
#include "moai/scene/MOAIProp.h"

namespace tuff {
namespace {

// Returns the pixels of the target that a mask can cover, where its bounds tell.
std::optional<Rect> FindPixelsOfMask(MOAIProp& mask) {
  const DrawingState& state = USDrawBuffer::Get().GetState();
  const bool isInPerspective = state.projection[2].w != 0;
  Box bounds;
  if (isInPerspective || !mask.GetDeck() || mask.IsBillboard() || mask.GetGrid() ||
      mask.GetModelBounds(bounds) != MOAIProp::BOUNDS_OK)
    return std::nullopt;
  const ClipTransform toClip = USDrawBuffer::Get().GetWorldToClip() * mask.GetDrawnMtx();
  std::optional<Rect> pixels;
  for (const Vec2 corner : TexturedQuad::CornersOf(bounds.GetRect())) {
    const Float4 clip = toClip.TransformPoint(corner);
    const Vec2 pixel(state.viewport.xMin + state.viewport.Width() * (1 + clip[0]) / 2,
                     state.viewport.yMin + state.viewport.Height() * (1 - clip[1]) / 2);
    if (!pixels) pixels = Rect::Around(pixel);
    pixels->Grow(pixel);
  }
  if (!Box::Of(*pixels).IsFinite()) return std::nullopt;
  // A layer that snaps may move the mask by half of one of its own pixels.
  const float margin = 2 + state.snap * state.viewport.Width() *
                               (std::abs(state.projection[0].x) + std::abs(state.projection[1].x));
  return Rect{pixels->xMin - margin, pixels->yMin - margin, pixels->xMax + margin,
              pixels->yMax + margin};
}

// Sizes are rounded up, so that masks share surfaces even while they grow and shrink.
glm::ivec2 RoundUpSize(glm::ivec2 size, glm::ivec2 limit) {
  const auto round = [](int side) { return static_cast<int>(std::bit_ceil<unsigned>(side)); };
  return {std::min(round(size.x), limit.x), std::min(round(size.y), limit.y)};
}

}  // namespace

void DrawThroughMask(const MOAIProp& prop, const std::function<void()>& draw) {
  USDrawBuffer& buffer = USDrawBuffer::Get();
  MOAIProp* mask = prop.GetMaskProp();
  if (!mask || !buffer.IsDrawing()) return draw();
  // A change of target costs about as much as this many quads.
  constexpr size_t kPiecesOfMask = 4096;
  if (!DrawBudget::Spend(kPiecesOfMask)) return;

  const bool isInverted = prop.IsMaskInverted();
  const glm::ivec2 targetSize(buffer.GetTargetSize());
  Rect area = PixelsOf(targetSize);
  if (!isInverted) area = FindPixelsOfMask(*mask).value_or(area).Clipped(area);
  const glm::ivec2 corner(ToInt(area.xMin), ToInt(area.yMin));
  const glm::ivec2 size =
      glm::ivec2(ToInt(std::ceil(area.xMax)), ToInt(std::ceil(area.yMax))) - corner;
  if (size.x <= 0 || size.y <= 0) return;

  const Surface picture(RoundUpSize(size, targetSize));
  const Surface shape(picture.GetSize());
  const Rect pixels = PixelsOf(picture.GetSize(), corner);
  {
    Detour detour;
    DrawingState state = detour.GetOuterState();
    state.substitute = nullptr;
    if (!detour.Begin(shape, {Color(0), corner})) return;
    buffer.SetState(state);
    buffer.SetLayerShading({});
    buffer.SetAmbientColor(Color(1));
    RunHook(*mask, "Draw", [&] { mask->Draw(); });

    if (!detour.Begin(picture, {Color(0), corner})) return;
    buffer.SetState(detour.GetOuterState());
    draw();
    const BlendFactor kept = isInverted ? BlendFactor::OneMinusSrcAlpha : BlendFactor::SrcAlpha;
    DrawPicture(shape.GetTexture(), pixels, {BlendOf(BlendFactor::Zero, kept)});
  }
  DrawPicture(picture.GetTexture(), pixels, {});
}

}  // namespace tuff
