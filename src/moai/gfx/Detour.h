#pragma once

#include <optional>

#include "moai/gfx/Surface.h"
#include "moai/gfx/USDrawBuffer.h"

namespace tuff {

// Draws into surfaces in the middle of drawing something else. When it ends, USDrawBuffer has its
// earlier target and state again.
class Detour {
 public:
  struct Options {
    std::optional<Color> clear{};
    // Makes the surface stand for the earlier target's pixels from this top left corner on.
    std::optional<glm::ivec2> corner{};
    bool keepsCoverage = true;  // See RenderTarget.
  };

  Detour();
  Detour(const Detour&) = delete;
  Detour& operator=(const Detour&) = delete;
  ~Detour();

  // Makes a surface the target, with the default state. If it returns false, drawing is discarded.
  bool Begin(const Surface& surface, const Options& options);
  // Returns the state that the earlier target had.
  DrawingState GetOuterState() const { return mOuter ? mOuter->state : DrawingState(); }

 private:
  void EndSurface();
  bool HasContext() const;

  std::optional<USDrawBuffer::Suspension> mOuter;
  glm::ivec2 mViewSize;
  uint32_t mGeneration;
  Surface mSurface;
  RenderTarget mTarget;
};

RenderState BlendOf(BlendFactor source, BlendFactor destination);

// How DrawPicture draws.
struct PictureLook {
  RenderState blend{};
  MOAIShader* shader = nullptr;
  Color color{1};
  Shading shading{};
};

// Stretches a texture whose bottom row is at v = 0 over pixels of the target. The state stays.
void DrawPicture(MOAIGfxState* texture, const Rect& pixels, const PictureLook& look);

inline Rect PixelsOf(glm::ivec2 size, glm::ivec2 corner = glm::ivec2(0)) {
  const Vec2 low(corner);
  const Vec2 high(corner + size);
  return {low.x, low.y, high.x, high.y};
}

}  // namespace tuff
