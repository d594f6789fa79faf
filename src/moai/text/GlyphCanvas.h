#pragma once

#include <vector>

#include "moai/core/Bounds.h"
#include "moai/core/Math.h"
#include "moai/core/Result.h"
#include "moai/text/Glyph.h"

namespace tuff {

// The premultiplied pixels of a colour glyph while it is being made, top row first.
struct GlyphCanvas {
  // Whether a glyph within `ink` fits a page. `ink` is in pixels from the pen, with y upwards.
  static Status CheckSize(const Rect& ink);

  GlyphCanvas() = default;
  // Covers `ink`, which must pass CheckSize, and one more pixel all round.
  explicit GlyphCanvas(const Rect& ink);

  Color& At(int x, int y) { return pixels[static_cast<size_t>(y) * width + x]; }
  // The middle of a pixel, in the space of `ink`.
  Vec2 GetCenter(int x, int y) const {
    return {static_cast<float>(left + x) + 0.5f, static_cast<float>(top - y) - 0.5f};
  }
  RenderedGlyph ToGlyph() const;

  int left = 0;
  int top = 0;
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;
};

}  // namespace tuff
