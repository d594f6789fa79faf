#include "moai/gfx/QuadFitting.h"

#include <glm/common.hpp>

namespace tuff {
namespace {

// One side of a quad, as lengths along the two axes.
struct QuadSide {
  Vec2 pixels;
  Vec2 texels;

  bool IsUpright() const { return std::min(pixels.x, pixels.y) < kFittingSlack; }
  bool IsEnlarged() const { return Length(pixels) > Length(texels) + kFittingSlack; }
  // Whether it has a whole number of texels, and each has a whole number of pixels.
  bool IsWholeZoom() const {
    const float whole = std::max(std::round(Length(texels)), 1.f);
    const float zoom = std::max(std::round(Length(pixels) / whole), 1.f);
    return IsUpright() && std::min(texels.x, texels.y) < kFittingSlack &&
           std::abs(Length(texels) - whole) < kFittingSlack &&
           std::abs(Length(pixels) - zoom * whole) < kFittingSlack;
  }

  static float Length(Vec2 along) { return std::sqrt(along.x * along.x + along.y * along.y); }
};

using QuadVertices = std::span<BatchVertex, 4>;

// Moves the UVs inwards by so many texels, along each axis that is not the whole texture.
void InsetFrame(QuadVertices quad, Vec2 textureSize, float texels) {
  Rect frame = Rect::Around(quad[0].uv);
  for (const BatchVertex& vertex : quad) frame.Grow(vertex.uv);
  const Vec2 span = Vec2(frame.Width(), frame.Height()) * textureSize;
  for (int axis = 0; axis < 2; ++axis) {
    if (!(span[axis] > 0 && span[axis] < textureSize[axis] - kFittingSlack)) continue;
    const float kept = std::max(1 - 2 * texels / span[axis], 0.f);
    const float center = frame.Center()[axis];
    for (BatchVertex& vertex : quad) vertex.uv[axis] = center + (vertex.uv[axis] - center) * kept;
  }
}

void FitQuad(QuadVertices quad, const TextureTraits& texture, Vec2 halfView) {
  const Vec2 size(texture.width, texture.height);
  const auto pixelOf = [&](const BatchVertex& vertex) {
    return (Vec2(vertex.position[0], vertex.position[1]) / vertex.position[3] + 1.f) * halfView;
  };
  const auto sideTo = [&](const BatchVertex& end) {
    return QuadSide{glm::abs(pixelOf(end) - pixelOf(quad[0])),
                    glm::abs(end.uv - quad[0].uv) * size};
  };
  const QuadSide across = sideTo(quad[1]);
  const QuadSide down = sideTo(quad[3]);
  const bool enlargesNearest = (texture.flags & TextureTraits::kNearestWhenEnlarged) != 0;
  const bool isWholeZoom = across.IsWholeZoom() && down.IsWholeZoom();
  const bool isUnscaled = isWholeZoom && !across.IsEnlarged() && !down.IsEnlarged();

  if (isWholeZoom && enlargesNearest) {
    for (BatchVertex& vertex : quad) {
      const Vec2 snapped = glm::floor(pixelOf(vertex) + kFittingHalf) / halfView - 1.f;
      vertex.position[0] = snapped.x * vertex.position[3];
      vertex.position[1] = snapped.y * vertex.position[3];
      if (isUnscaled) vertex.uv = glm::floor(vertex.uv * size + kFittingHalf) / size;
    }
    return;
  }
  // On whole pixels there is nothing to blend, and an inset would blur it.
  const Vec2 corner = pixelOf(quad[0]);
  if (isUnscaled && QuadSide::Length(corner - glm::round(corner)) < kFittingSlack) return;

  const bool shrinksNearest = (texture.flags & TextureTraits::kNearestWhenShrunk) != 0;
  const bool isEnlarged = across.IsEnlarged() && down.IsEnlarged();
  const bool blends = !enlargesNearest || !(isEnlarged || shrinksNearest);
  InsetFrame(quad, size, blends ? 0.5f : kFittingSlack);
}

}  // namespace

void FitQuads(std::span<BatchVertex> vertices, const TextureTraits& texture, Vec2 viewSize) {
  if (texture.width == 0 || (texture.flags & TextureTraits::kPadded) != 0) return;
  for (; vertices.size() >= 4; vertices = vertices.subspan(4)) {
    FitQuad(vertices.first<4>(), texture, viewSize / 2.f);
  }
}

}  // namespace tuff
