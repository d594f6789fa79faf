#include "moai/text/TextLayout.h"

#include "moai/animation/MOAIAnimCurve.h"

namespace tuff {
namespace {

// Clears a vector but keeps its capacity, unless the last text used little of it.
template <class Vector>
void EmptyForReuse(Vector& items) {
  constexpr size_t kAlwaysKept = 4096;
  if (items.capacity() > kAlwaysKept && items.size() < items.capacity() / 8) items = Vector();
  items.clear();
}

float AlignedStart(TextAlignment alignment, float from, float to, float length,
                   bool reversed = false) {
  if (alignment == (reversed ? TextAlignment::Start : TextAlignment::End)) return to - length;
  if (alignment == TextAlignment::Center) return from + (std::abs(to - from) - length) / 2;
  return alignment == TextAlignment::Right ? to - length : from;
}

}  // namespace

void TextLayout::Clear() {
  EmptyForReuse(spans);
  EmptyForReuse(glyphs);
  EmptyForReuse(lines);
  ++version;
  height = 0;
  nextPage.reset();
  defaultFontVersion.reset();
}

bool TextLayout::IsCurrent() const {
  if (defaultFontVersion && *defaultFontVersion != MOAIFont::GetDefault().GetVersion())
    return false;
  return std::all_of(spans.begin(), spans.end(), [](const Span& span) {
    return span.style && span.style->GetVersion() == span.version;
  });
}

void TextLayout::Align(const TextFrame& frame, TextCurves curves) {
  const Rect box = frame.isAnchored ? Rect() : frame.rect;
  const auto snap = [&](float offset) {
    return frame.snaps && !frame.isShaped ? RoundHalfUp(offset) : offset;
  };
  const float y = snap(AlignedStart(frame.vertical, box.yMin, box.yMax, height));
  size_t glyphBegin = 0;
  for (size_t number = 0; number < lines.size(); ++number) {
    Line& line = lines[number];
    const float x = snap(
        AlignedStart(frame.horizontal, box.xMin, box.xMax, line.rect.xMax, line.runsRightToLeft));
    line.rect = {x, line.rect.yMin + y, line.rect.xMax + x, line.rect.yMax + y};
    const float baseline = line.rect.yMin + line.ascent;
    const MOAIAnimCurve* curve = curves.empty() ? nullptr : curves[number % curves.size()].Get();
    const Rect& span = frame.isAnchored ? line.rect : box;
    for (Glyph& glyph : std::span(glyphs).subspan(glyphBegin, line.glyphEnd - glyphBegin)) {
      glyph.origin = {glyph.origin.x + x, baseline};
      if (curve) glyph.origin.y += curve->GetValue((glyph.origin.x - span.xMin) / span.Width());
    }
    glyphBegin = line.glyphEnd;
  }
}

std::optional<Rect> TextLayout::GetBounds(int64_t begin, int64_t end,
                                          bool hangsFromBaseline) const {
  if (end <= begin) return std::nullopt;
  const auto first = std::partition_point(glyphs.begin(), glyphs.end(),
                                          [&](const Glyph& glyph) { return glyph.byte < begin; });
  std::optional<Rect> bounds;
  for (auto glyph = first; glyph != glyphs.end(); ++glyph) {
    // A range between two glyphs stands for the second.
    const bool isStandIn = glyph == first && first != glyphs.begin();
    if (glyph->byte >= end && !isStandIn) break;
    if (glyph->source.xMax <= glyph->source.xMin) continue;
    const Vec2 origin = glyph->origin;
    const LineMetrics& line = spans[glyph->span].line;
    const float top = hangsFromBaseline ? origin.y : origin.y - line.ascent;
    const Rect cell{origin.x, top, origin.x + glyph->ink.xMax, top + line.height};
    if (!bounds) bounds = cell;
    bounds->Grow(cell);
  }
  return bounds;
}

std::optional<Rect> TextLayout::GetExtent() const {
  if (lines.empty()) return std::nullopt;
  Rect extent = lines.front().rect.Sorted();
  for (const Line& line : lines) extent.Grow(line.rect.Sorted());
  return extent;
}

}  // namespace tuff
