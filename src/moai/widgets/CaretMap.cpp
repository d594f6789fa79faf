#include "moai/widgets/CaretMap.h"

#include <algorithm>
#include <cmath>

#include "moai/core/Unicode.h"
#include "moai/text/MOAIFont.h"
#include "moai/text/ParagraphShaper.h"

namespace tuff {
namespace {

// A bitmap font has one glyph for each character, from left to right.
float FindPlainAdvance(MOAIFont& font, float size, char32_t code, char32_t next) {
  MOAIFont::ScaledGlyphs glyphs = font.AffirmSize(size);
  MOAIFont::Glyph* glyph = glyphs.set ? font.AffirmGlyph(*glyphs.set, code) : nullptr;
  if (glyph) return (glyph->metrics.advance + glyphs.set->GetKerning(*glyph, next)) * glyphs.scale;
  MOAIFont* lender = font.FindLender(code, size, &MOAIFont::GetDefault());
  glyphs = lender ? lender->AffirmSize(size) : MOAIFont::ScaledGlyphs();
  glyph = glyphs.set ? lender->AffirmGlyph(*glyphs.set, code) : nullptr;
  return glyph ? glyph->metrics.advance * glyphs.scale : 0;
}

// Shares the cell of each ligature among its graphemes.
void DivideLigatures(std::vector<CaretMap::Cell>& cells, const std::vector<bool>& hasGlyph) {
  for (size_t first = 0, end = 1; first < cells.size(); first = end++) {
    while (end < cells.size() && !hasGlyph[end]) ++end;
    const CaretMap::Cell whole = cells[first];
    const float width = (whole.right - whole.left) / static_cast<float>(end - first);
    for (size_t index = first; index < end; ++index) {
      const size_t fromLeft = whole.runsRightToLeft ? end - 1 - index : index - first;
      const float left = whole.left + width * static_cast<float>(fromLeft);
      cells[index] = {left, left + width, whole.runsRightToLeft};
    }
  }
}

}  // namespace

CaretMap CaretMap::Measure(std::string_view text, std::span<const size_t> bounds, MOAIFont& font,
                           float size) {
  CaretMap map;
  map.cells.resize(bounds.size() - 1);
  if (text.empty()) return map;
  std::vector<bool> hasGlyph(map.cells.size());
  const auto addGlyph = [&](size_t byte, float advance, bool isReversed) {
    const auto after = std::upper_bound(bounds.begin(), bounds.end(), byte);
    const auto index = static_cast<size_t>(after - bounds.begin()) - 1;
    if (!hasGlyph[index]) map.cells[index] = {map.width, map.width, isReversed};
    hasGlyph[index] = true;
    map.cells[index].right = map.width += advance;
  };
  std::vector<ShapedParagraph::Character> characters;
  for (size_t byte = 0; byte < text.size();) {
    const Utf8Character character = ReadUtf8(text.substr(byte));
    characters.push_back({character.code, static_cast<uint32_t>(byte), 0});
    byte += std::max<size_t>(character.size, 1);
  }

  std::vector<GlyphSource*> sources = font.ListSources();
  if (sources.empty() || !sources.front()->GetShapingFace()) {
    for (size_t index = 0; index < characters.size(); ++index) {
      const char32_t next = index + 1 < characters.size() ? characters[index + 1].code : 0;
      addGlyph(characters[index].byte, FindPlainAdvance(font, size, characters[index].code, next),
               false);
    }
    return map;
  }
  for (GlyphSource* last : MOAIFont::GetDefault().ListSources()) sources.push_back(last);
  std::erase_if(sources, [](GlyphSource* source) { return !source->GetShapingFace(); });
  const std::array<ShapedParagraph::Style, 1> style{{{sources, size, font.GetLanguage()}}};
  const ShapedParagraph paragraph(characters, style, false);
  map.runsRightToLeft = paragraph.runsRightToLeft;
  for (const size_t index : paragraph.OrderVisually(0, paragraph.glyphs.size())) {
    const ShapedParagraph::Glyph& glyph = paragraph.glyphs[index];
    addGlyph(glyph.first.byte, glyph.advance, glyph.level % 2 != 0);
  }
  DivideLigatures(map.cells, hasGlyph);
  return map;
}

float CaretMap::GetCaretX(size_t place) const {
  if (cells.empty()) return 0;
  const Cell& cell = cells[std::clamp<size_t>(place, 1, cells.size()) - 1];
  return cell.runsRightToLeft == (place == 0) ? cell.right : cell.left;
}

size_t CaretMap::FindPlace(float x) const {
  size_t nearest = 0;
  for (size_t place = 1; place <= cells.size(); ++place) {
    if (std::abs(GetCaretX(place) - x) < std::abs(GetCaretX(nearest) - x)) nearest = place;
  }
  return nearest;
}

}  // namespace tuff
