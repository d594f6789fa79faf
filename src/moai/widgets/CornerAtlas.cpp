#include "moai/widgets/CornerAtlas.h"

namespace tuff {
namespace {

constexpr int kAtlasWidth = 1024;
constexpr int kAtlasHeight = 512;
constexpr int kSolidSide = 4;

Rect AtlasUVs(glm::ivec2 corner, int side) {
  const Vec2 low = Vec2(corner) / Vec2(kAtlasWidth, kAtlasHeight);
  const Vec2 high = Vec2(corner + side) / Vec2(kAtlasWidth, kAtlasHeight);
  return {low.x, low.y, high.x, high.y};
}

}  // namespace

CornerAtlas::CornerAtlas() {
  Bitmap bitmap(kAtlasWidth, kAtlasHeight);
  for (int y = 0; y < kSolidSide; ++y) {
    for (int x = 0; x < kSolidSide; ++x) bitmap.SetColor(x, y, UINT32_MAX);
  }
  mTexture->SetBitmap(std::move(bitmap));
  mTexture->SetFilter(TextureFilter::Linear, TextureFilter::Linear);
  Empty();
}

void CornerAtlas::Empty() {
  mCorners.clear();
  mNextPlace = {kSolidSide, 0};
  mRowBottom = kSolidSide;
}

Rect CornerAtlas::GetSolid() { return AtlasUVs({1, 1}, kSolidSide - 2); }

Rect CornerAtlas::AffirmCorner(int radius, int thickness) {
  const std::pair key(radius, thickness);
  if (const auto found = mCorners.find(key); found != mCorners.end()) return found->second;
  // This comes first, because it flushes the quads that use the present pixels.
  mTexture->Invalidate();
  if (mNextPlace.x + radius > kAtlasWidth) mNextPlace = {0, mRowBottom};
  if (mNextPlace.y + radius > kAtlasHeight) Empty();
  const glm::ivec2 place = mNextPlace;
  mNextPlace.x += radius;
  mRowBottom = std::max(mRowBottom, place.y + radius);
  const auto outer = static_cast<float>(radius);
  for (int y = 0; y < radius; ++y) {
    for (int x = 0; x < radius; ++x) {
      const Vec2 fromCenter = outer - 0.5f - Vec2(x, y);
      const float depth = outer - std::hypot(fromCenter.x, fromCenter.y);
      const float hole =
          thickness < radius ? Clamp01(depth - static_cast<float>(thickness) + 0.5f) : 0;
      mTexture->GetBitmap().SetColor(place.x + x, place.y + y,
                                     PackColor(Color(Clamp01(depth + 0.5f) - hole)));
    }
  }
  return mCorners[key] = AtlasUVs(place, radius);
}

}  // namespace tuff
