#include "moai/text/ParagraphShaper.h"

#include <hb.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "moai/core/MOAIContext.h"
#include "moai/text/Emoji.h"
#include "moai/text/ParagraphRules.h"

namespace tuff {
namespace {

// What the characters that are shaped together share.
struct ShapingItem {
  uint32_t style;
  int8_t level;
  hb_script_t script;
  ShapingFace* face;
  size_t cuts;  // How many long piles of marks have been divided before it.

  bool operator==(const ShapingItem&) const = default;
};

// It keeps its memory from one paragraph to the next.
struct ShapingBuffer : Service<ShapingBuffer> {
  std::unique_ptr<hb_buffer_t, void (*)(hb_buffer_t*)> buffer{hb_buffer_create(),
                                                              hb_buffer_destroy};
};

constexpr uint32_t kAsciiEnd = 0x80;

hb_script_t FindScript(uint32_t code) {
  if (code >= kAsciiEnd) return hb_unicode_script(hb_unicode_funcs_get_default(), code);
  return (code | 0x20U) - 'a' < 26 ? HB_SCRIPT_LATIN : HB_SCRIPT_COMMON;
}

bool ClingsToPrevious(uint32_t code) {
  if (code < kAsciiEnd) return false;
  const hb_unicode_general_category_t category =
      hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
  return category == HB_UNICODE_GENERAL_CATEGORY_FORMAT ||
         category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK;
}

ShapingFace* ChooseFace(std::span<GlyphSource* const> sources,
                        std::span<const ShapedParagraph::Character> text, size_t index) {
  const char32_t code = text[index].code;
  const char32_t next = index + 1 < text.size() ? text[index + 1].code : 0;
  // The signs that a joiner adds to an emoji, such as that for a woman, may lack their selector.
  const bool isJoined =
      index >= 2 && text[index - 1].code == kZeroWidthJoiner &&
      (text[index - 2].code == kEmojiSelector || IsEmojiByDefault(text[index - 2].code));
  GlyphSource* source = ChooseSource(sources, code, isJoined || IsEmoji(code, next));
  return (source ? source : sources.front())->GetShapingFace();
}

std::vector<ShapingItem> Itemize(std::span<const ShapedParagraph::Character> text,
                                 std::span<const ShapedParagraph::Style> styles,
                                 std::span<const int8_t> levels) {
  // HarfBuzz's time is quadratic in the marks on one letter.
  constexpr size_t kMostMarksTogether = 64;
  std::vector<ShapingItem> items;
  items.reserve(text.size());
  hb_script_t script = HB_SCRIPT_COMMON;
  size_t marks = 0;
  size_t cuts = 0;
  for (const auto& [code, byte, style] : text) {
    // Spaces, digits and marks are of the script before them.
    const hb_script_t own = FindScript(code);
    if (own != HB_SCRIPT_COMMON && own != HB_SCRIPT_INHERITED && own != HB_SCRIPT_UNKNOWN)
      script = own;
    const bool clings = !items.empty() && items.back().style == style && ClingsToPrevious(code);
    marks = clings ? marks + 1 : 0;
    if (clings && marks % kMostMarksTogether == 0) ++cuts;
    ShapingFace* face = nullptr;
    if (!styles[style].pictureWidth)
      face = clings ? items.back().face : ChooseFace(styles[style].sources, text, items.size());
    items.push_back({style, levels[items.size()], script, face, cuts});
  }
  return items;
}

}  // namespace

ShapedParagraph::ShapedParagraph(std::span<const Character> text, std::span<const Style> styles,
                                 bool mayWrap) {
  if (text.empty()) return;
  std::vector<uint32_t> codes(text.size());
  std::transform(text.begin(), text.end(), codes.begin(),
                 [](const Character& c) { return c.code; });
  const BidiLevels bidi = FindBidiLevels(codes);
  runsRightToLeft = bidi.runsRightToLeft;
  const std::vector<bool> breaks = mayWrap ? FindLineBreaks(codes) : std::vector<bool>();
  const std::vector<ShapingItem> items = Itemize(text, styles, bidi.levels);

  hb_buffer_t* buffer = ShapingBuffer::Get().buffer.get();
  glyphs.reserve(text.size());
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end) {
    const ShapingItem& item = items[begin];
    while (end < text.size() && items[end] == item) ++end;
    if (const std::optional<float> width = styles[item.style].pictureWidth) {
      glyphs.push_back({nullptr, 0, text[begin], *width, 0, 0, item.level, true,
                        mayWrap && begin > 0 && breaks[begin - 1]});
      continue;
    }
    const bool isReversed = item.level % 2 != 0;
    hb_buffer_clear_contents(buffer);
    // Passes the whole paragraph as context, so that letters join across a change of colour.
    hb_buffer_add_utf32(buffer, codes.data(), static_cast<int>(codes.size()),
                        static_cast<unsigned>(begin), static_cast<int>(end - begin));
    hb_buffer_set_direction(buffer, isReversed ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, item.script);
    if (const std::string_view language = styles[item.style].language; !language.empty()) {
      hb_buffer_set_language(
          buffer, hb_language_from_string(language.data(), static_cast<int>(language.size())));
    }
    hb_shape(item.face->GetShapingFont(), buffer, nullptr, 0);
    if (isReversed) hb_buffer_reverse(buffer);

    unsigned count = 0;
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer, nullptr);
    const auto scaled = [&](hb_position_t length) {
      return static_cast<float>(length) * styles[item.style].size / ShapingFace::kUnitsPerEm;
    };
    for (unsigned i = 0; i < count; ++i) {
      const uint32_t cluster = infos[i].cluster;
      const bool startsCluster = i == 0 || infos[i - 1].cluster != cluster;
      glyphs.push_back({item.face, infos[i].codepoint, text[cluster], scaled(places[i].x_advance),
                        scaled(places[i].x_offset), scaled(places[i].y_offset), item.level,
                        startsCluster,
                        mayWrap && startsCluster && cluster > 0 && breaks[cluster - 1]});
    }
  }
}

// Rule L2 of the Unicode bidirectional algorithm.
std::vector<size_t> ShapedParagraph::OrderVisually(size_t begin, size_t end) const {
  std::vector<size_t> order(end - begin);
  std::iota(order.begin(), order.end(), begin);
  int8_t highest = 0;
  for (const size_t index : order) highest = std::max(highest, glyphs[index].level);
  for (int8_t level = highest; level > 0; --level) {
    const auto isInside = [&](size_t index) { return glyphs[index].level >= level; };
    for (auto first = order.begin(); first != order.end();) {
      first = std::find_if(first, order.end(), isInside);
      const auto last = std::find_if_not(first, order.end(), isInside);
      std::reverse(std::exchange(first, last), last);
    }
  }
  return order;
}

}  // namespace tuff
