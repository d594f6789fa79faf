#include "moai/text/TextLayout.h"

#include "moai/animation/MOAIAnimCurve.h"
#include "moai/text/Characters.h"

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
  rich.reset();
  ++version;
  height = 0;
  nextPage.reset();
  defaultFontVersion.reset();
}

bool TextLayout::IsCurrent() const {
  if (defaultFontVersion && *defaultFontVersion != MOAIFont::GetDefault().GetVersion())
    return false;
  if (rich && !rich->IsCurrent()) return false;
  return std::all_of(spans.begin(), spans.end(), [](const Span& span) {
    return span.style && span.style->GetVersion() == span.version;
  });
}

void TextLayout::Align(const TextFrame& frame, TextCurves curves) {
  const Rect box = frame.isAnchored ? Rect() : frame.rect;
  const auto snap = [&](float offset) {
    return frame.snaps && !frame.isShaped ? RoundHalfUp(offset) : offset;
  };
  const bool isOnBaseline = frame.vertical == TextAlignment::Baseline && !lines.empty();
  const float y = snap(isOnBaseline ? box.yMin - lines.front().ascent
                                    : AlignedStart(frame.vertical, box.yMin, box.yMax, height));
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
  const auto first = glyphs.begin() + static_cast<ptrdiff_t>(FindGlyphFrom(begin));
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

size_t TextLayout::FindGlyphFrom(int64_t byte) const {
  const auto isBefore = [&](const Glyph& glyph) { return glyph.byte < byte; };
  return std::partition_point(glyphs.begin(), glyphs.end(), isBefore) - glyphs.begin();
}

size_t TextLayout::FindClusterEnd(size_t glyph) const {
  size_t end = glyph + 1;
  while (end < glyphs.size() && glyphs[end].byte == glyphs[glyph].byte) ++end;
  return end;
}

std::string_view TextLayout::GetClusterText(std::string_view text, size_t glyph) const {
  const size_t begin = glyphs[glyph].byte;
  if (const RichText::Picture* picture = rich ? rich->FindPicture(begin) : nullptr)
    return text.substr(begin, picture->end - begin);
  const size_t next = FindClusterEnd(glyph);
  text = text.substr(0, next < glyphs.size() ? glyphs[next].byte : nextPage.value_or(text.size()));
  // Spaces and tags have no glyphs, so they lie between this cluster and the next.
  size_t end = begin;
  for (size_t position = begin; position < text.size(); end = position) {
    const char32_t code = NextCharacter(text, position);
    if (end != begin && (code <= ' ' || code == '<' || code == U'\u00A0' || code == U'\u3000'))
      break;
  }
  return text.substr(begin, end - begin);
}

}  // namespace tuff
