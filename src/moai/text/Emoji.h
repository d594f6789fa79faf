#pragma once

#include <algorithm>
#include <span>
#include <utility>

#include "moai/text/Glyph.h"

// Which characters are to be pictures, by Unicode Technical Standard 51.
namespace tuff {

constexpr char32_t kZeroWidthJoiner = 0x200D;
constexpr char32_t kTextSelector = 0xFE0E;
constexpr char32_t kEmojiSelector = 0xFE0F;

// These only guide the shaping of their neighbours.
constexpr bool IsEmojiControl(char32_t code) {
  return code == kZeroWidthJoiner || code == kTextSelector || code == kEmojiSelector;
}

constexpr bool IsSkinTone(char32_t code) { return code >= 0x1F3FB && code <= 0x1F3FF; }

// Whether a colour font comes first for a character with no selector. These have the property
// Emoji_Presentation, or lie in the blocks that were made for emoji.
inline bool IsEmojiByDefault(char32_t code) {
  static constexpr std::pair<char32_t, char32_t> kRanges[] = {
      {0x231A, 0x231B}, {0x23E9, 0x23EC}, {0x23F0, 0x23F0}, {0x23F3, 0x23F3},  {0x25FD, 0x25FE},
      {0x2614, 0x2615}, {0x2648, 0x2653}, {0x267F, 0x267F}, {0x2693, 0x2693},  {0x26A1, 0x26A1},
      {0x26AA, 0x26AB}, {0x26BD, 0x26BE}, {0x26C4, 0x26C5}, {0x26CE, 0x26CE},  {0x26D4, 0x26D4},
      {0x26EA, 0x26EA}, {0x26F2, 0x26F3}, {0x26F5, 0x26F5}, {0x26FA, 0x26FA},  {0x26FD, 0x26FD},
      {0x2705, 0x2705}, {0x270A, 0x270B}, {0x2728, 0x2728}, {0x274C, 0x274C},  {0x274E, 0x274E},
      {0x2753, 0x2755}, {0x2757, 0x2757}, {0x2795, 0x2797}, {0x27B0, 0x27B0},  {0x27BF, 0x27BF},
      {0x2B1B, 0x2B1C}, {0x2B50, 0x2B50}, {0x2B55, 0x2B55}, {0x1F000, 0x1FAFF}};
  return code >= kRanges[0].first &&
         std::any_of(std::begin(kRanges), std::end(kRanges), [&](const auto& range) {
           return code >= range.first && code <= range.second;
         });
}

// The same for a character that is followed by `next`.
inline bool IsEmoji(char32_t code, char32_t next) {
  return next == kEmojiSelector || IsSkinTone(next) ||
         (next != kTextSelector && IsEmojiByDefault(code));
}

// Returns the first source that has a character, or null. For an emoji, a colour font comes first,
// since text fonts have plain forms of many.
inline GlyphSource* ChooseSource(std::span<GlyphSource* const> sources, char32_t code,
                                 bool isEmoji) {
  GlyphSource* first = nullptr;
  for (GlyphSource* source : sources) {
    if (!source->HasCharacter(code)) continue;
    if (!isEmoji || source->HasColorGlyphs()) return source;
    if (!first) first = source;
  }
  return first;
}

}  // namespace tuff
