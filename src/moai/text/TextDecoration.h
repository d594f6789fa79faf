#pragma once

#include <optional>
#include <vector>

#include "moai/text/TextPainter.h"

namespace tuff {

// Colours are not premultiplied, and lengths are in the text's units.

struct TextOutline {
  Color color{0};
  std::optional<float> width{};  // By default a share of the text's size.
};

struct TextShadow {
  Color color{0};
  std::optional<Vec2> offset{};  // With y upwards. By default the shadow is just below the text.
  float blur = 0;
};

// Draws a text's shadow and then its outline, each as silhouettes of all its glyphs.
class TextDecoration {
 public:
  void SetOutline(const TextOutline& outline);
  void SetShadow(const TextShadow& shadow);
  // How far they may extend past the lines. `size` is the text's.
  float GetReach(float size) const;
  // Returns whether it used pages other than the glyphs' own.
  bool Draw(const TextLayout& layout, GlyphBrush brush, float size);

 private:
  struct Underlay {
    // Makes the halos, unless they have been made for this layout.
    void Affirm(const TextLayout& layout, float spread, float blur);
    void Draw(const TextLayout& layout, GlyphBrush brush, const Color& color);

    // One for each glyph, or none if the glyphs are their own silhouettes.
    std::vector<TextLayout::Glyph> halos;
    std::vector<GlyphRun> runs;
    std::optional<uint32_t> layoutVersion;
    bool usesOtherPages = false;
  };

  float GetOutlineWidth(float size) const;

  TextOutline mOutline;
  TextShadow mShadow;
  Underlay mUnderOutline;
  Underlay mUnderShadow;
};

}  // namespace tuff
