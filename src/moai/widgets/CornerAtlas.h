#pragma once

#include <map>

#include "moai/core/Bounds.h"
#include "moai/core/MOAIContext.h"
#include "moai/gfx/MOAIImageTexture.h"

namespace tuff {

// White quarter discs and quarter rings, each made at the size that it has on the screen. Rounded
// boxes are drawn from them as sprites, so they are sharp at any size and share one draw call.
class CornerAtlas : public Service<CornerAtlas> {
 public:
  static constexpr int kLargestRadius = 160;

  CornerAtlas();

  MOAITextureBase& GetTexture() const { return *mTexture; }
  // The UVs of a top left corner, whose measures are in pixels.
  Rect AffirmCorner(int radius, int thickness);
  static Rect GetSolid();

 private:
  void Empty();

  USRef<MOAIImageTexture> mTexture = USNew<MOAIImageTexture>();
  std::map<std::pair<int, int>, Rect> mCorners;
  glm::ivec2 mNextPlace{0};
  int mRowBottom = 0;
};

}  // namespace tuff
