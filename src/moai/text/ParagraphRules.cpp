#include "moai/text/ParagraphRules.h"

#include <fribidi.h>
#include <linebreak.h>

#include <algorithm>
#include <array>
#include <mutex>

namespace tuff {
namespace {

// FriBidi's time is quadratic in brackets and isolates, and its stack grows with them.
size_t MeasureBidiPiece(std::span<const uint32_t> codes) {
  constexpr size_t kLongest = 4096;
  if (codes.size() <= kLongest) return codes.size();
  for (size_t length = kLongest; length > kLongest / 2; --length) {
    if (codes[length - 1] == ' ') return length;
  }
  return kLongest;
}

// FriBidi 1.0.8 crashes near the algorithm's own limit of 125 levels. Each opener can add two.
void IgnoreSurplusOpeners(std::span<FriBidiCharType> types) {
  constexpr int kMostOpeners = 60;
  int openers = 0;
  for (FriBidiCharType& type : types) {
    const bool opens = FRIBIDI_IS_EXPLICIT(type)
                           ? type != FRIBIDI_TYPE_PDF
                           : FRIBIDI_IS_ISOLATE(type) && type != FRIBIDI_TYPE_PDI;
    if (opens && ++openers > kMostOpeners) type = FRIBIDI_TYPE_BN;
  }
}

// libunibreak 1.1 aborts at U+FFFF and at the regional indicators, pairs of which are flags. An
// ideograph with a mark breaks as a flag should.
void ReplaceUnknownClasses(std::span<uint32_t> codes) {
  bool startsFlag = false;
  for (uint32_t& code : codes) {
    const bool isIndicator = code >= 0x1F1E6 && code <= 0x1F1FF;
    startsFlag = isIndicator && !startsFlag;
    if (isIndicator) code = startsFlag ? U'\u4E00' : U'\u0301';
    if (code == 0xFFFF) code = U'\uFFFD';
  }
}

// Overwrites `codes`.
void JudgeLineBreaks(std::span<uint32_t> codes, std::span<char> verdicts) {
  static std::once_flag once;
  std::call_once(once, init_linebreak);
  ReplaceUnknownClasses(codes);
  set_linebreaks_utf32(codes.data(), codes.size(), nullptr, verdicts.data());
}

bool AllowsBreak(char verdict) { return verdict <= LINEBREAK_ALLOWBREAK; }

}  // namespace

BidiLevels FindBidiLevels(std::span<const uint32_t> codes) {
  std::vector<int8_t> levels(codes.size());
  // No character before the Hebrew block runs from right to left, or changes a direction.
  constexpr uint32_t kFirstHebrew = 0x590;
  if (std::ranges::all_of(codes, [](uint32_t code) { return code < kFirstHebrew; }))
    return {std::move(levels)};
  std::vector<FriBidiCharType> types;
  std::vector<FriBidiBracketType> brackets;
  FriBidiParType direction = FRIBIDI_PAR_ON;  // The first piece settles it for the others.
  for (size_t begin = 0; begin < codes.size(); begin += types.size()) {
    types.resize(MeasureBidiPiece(codes.subspan(begin)));
    brackets.resize(types.size());
    const auto length = static_cast<FriBidiStrIndex>(types.size());
    fribidi_get_bidi_types(&codes[begin], length, types.data());
    IgnoreSurplusOpeners(types);
    fribidi_get_bracket_types(&codes[begin], length, types.data(), brackets.data());
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), length, &direction,
                                            &levels[begin]) == 0) {
      return {std::vector<int8_t>(codes.size())};
    }
  }
  return {std::move(levels), FRIBIDI_IS_RTL(direction) != 0};
}

std::vector<bool> FindLineBreaks(std::span<const uint32_t> codes) {
  std::vector<uint32_t> copy(codes.begin(), codes.end());
  std::vector<char> verdicts(codes.size());
  JudgeLineBreaks(copy, verdicts);
  std::vector<bool> breaks(codes.size());
  std::transform(verdicts.begin(), verdicts.end(), breaks.begin(), AllowsBreak);
  return breaks;
}

bool MayBreakBetween(char32_t first, char32_t second) {
  std::array<uint32_t, 2> codes{first, second};
  std::array<char, 2> verdicts{};
  JudgeLineBreaks(codes, verdicts);
  return AllowsBreak(verdicts.front());
}

}  // namespace tuff
