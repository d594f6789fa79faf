#pragma once

#include <optional>
#include <string>

#include "moai/text/Typesetter.h"

namespace tuff {

// An icon or a key cap, which a typesetter places as it would a glyph.
struct InlinePicture {
  uint32_t span;  // Its own, in the layout.
  GlyphMetrics metrics;
  GlyphPlace place;
  float scale;  // From the metrics to units.
  LineMetrics line;
};

// If both are empty, the tag is shown as text.
struct InlineContent {
  std::optional<InlinePicture> picture;
  std::string letters{};  // Stand for a control, in a font that cannot draw a key cap.
};

struct InlineTag {
  const Typesetter::Job& job;
  const MarkupRun& run;
  uint32_t span;  // That of the text around it.
  float size;     // The same text's, in units.
};

// Finds what an <icon> or an <action> shows, and adds its span and its entry to the layout.
InlineContent AddInlinePicture(const InlineTag& tag, MarkupParser& markup, TextLayout& layout);

}  // namespace tuff
