#include "moai/text/MarkupParser.h"

#include <algorithm>
#include <utility>

#include "moai/core/Parsing.h"
#include "moai/text/StyleTable.h"
#include "moai/text/TextEffects.h"

namespace tuff {
namespace {

// Besides the usual forms, Moai takes one or two digits for a grey, seven for a colour with one
// digit of alpha, and none or five for white.
std::optional<uint32_t> ParseTagColor(std::string_view digits) {
  constexpr uint32_t kWhite = 0xffffffff;
  switch (digits.size()) {
    case 0:
      return kWhite;
    case 1:
    case 2:
      return ParseColorDigits(std::string(digits).append(digits).append(digits));
    case 5:
      return ParseColorDigits(std::string(digits) + '0') ? std::optional(kWhite) : std::nullopt;
    case 7:
      return ParseColorDigits(std::string(digits) + '0');
    default:
      return ParseColorDigits(digits);
  }
}

std::pair<std::string_view, std::string_view> SplitTagAt(std::string_view text, char separator) {
  const size_t place = std::min(text.find(separator), text.size());
  return {text.substr(0, place), text.substr(std::min(place + 1, text.size()))};
}

// Returns `fallback` for an empty text, and nothing for one that is no number in the range.
std::optional<float> ParseTagNumber(std::string_view text, std::optional<float> fallback,
                                    float least, float most) {
  if (text.empty()) return fallback;
  float number = 0;
  const bool isValid = ParseReal(text, number) && number >= least && number <= most;
  return isValid ? std::optional(number) : std::nullopt;
}

}  // namespace

void MarkupParser::Start(std::string_view text, bool obeysTags, const StyleTable* styles,
                         bool showsUnknownTags) {
  mStyles = styles;
  mObeysTags = obeysTags;
  mShowsUnknownTags = showsUnknownTags;
  mText = text;
  mPosition = mTagStop = 0;
  mStack.clear();
  mEffectUses.clear();
  mLoneTag.reset();
  mHasRichTags = mHasComplained = false;
}

std::optional<MarkupRun> MarkupParser::Next() {
  while (!mLoneTag && mPosition < mText.size()) {
    MarkupRun run{mPosition, mText.size(), GetCurrentStyle()};
    mPosition = mText.size();
    if (!mObeysTags) return run;
    for (size_t open = mText.find('<', run.begin); open != std::string_view::npos;
         open = mText.find('<', open + 1)) {
      if (mText.substr(open, 2) == "<<") {
        run.end = open + 1;
        mPosition = open + 2;
        break;
      }
      if (const std::optional<size_t> after = ApplyTag(open)) {
        run.end = open;
        mPosition = *after;
        break;
      }
    }
    if (run.begin < run.end) return run;
  }
  return std::exchange(mLoneTag, std::nullopt);
}

// If a tag starts at `open`, obeys it and returns the position after it.
std::optional<size_t> MarkupParser::ApplyTag(size_t open) {
  // As in Moai, a tag's first character may be white space.
  const size_t close = mText.substr(open, 2) == "<>" ? open + 1 : FindTagStop(open + 2);
  if (close == mText.size() || mText[close] != '>') return std::nullopt;

  const std::string_view tag = mText.substr(open + 1, close - open - 1);
  MarkupStyle style = GetCurrentStyle();
  if (tag.empty() || tag.starts_with('/')) {
    if (mShowsUnknownTags && !MayClose(tag.substr(tag.empty() ? 0 : 1))) return std::nullopt;
    if (!mStack.empty()) mStack.pop_back();
    return close + 1;
  }
  if (tag.starts_with("c:")) {
    style.color = ParseTagColor(tag.substr(2));
    if (!style.color) return std::nullopt;
  } else {
    if (mStyles && !mStyles->Has(tag)) {
      const Verdict verdict = ApplyRichTag(open, close + 1);
      if (verdict == Verdict::Obeyed) return close + 1;
      if (verdict == Verdict::Wrong || mShowsUnknownTags) return std::nullopt;
    }
    style.name = tag;
    style.color.reset();
  }
  mStack.push_back(style);
  return close + 1;
}

bool MarkupParser::MayClose(std::string_view name) const {
  return !mStack.empty() && (name.empty() || name == "c" || name == "speed" || mStyles->Has(name) ||
                             TextEffects::Get().FindNumber(name));
}

MarkupParser::Verdict MarkupParser::ApplyRichTag(size_t begin, size_t end) {
  using Kind = MarkupRun::Kind;
  // The limit also keeps a text of many brackets and one closer from taking quadratic time.
  constexpr size_t kLongestTag = 256;
  if (end - begin > kLongestTag) return Verdict::Unknown;
  mHasRichTags = true;
  const std::string_view tag = mText.substr(begin + 1, end - begin - 2);
  const auto [name, values] = SplitTagAt(tag, ':');
  const auto [first, second] = SplitTagAt(values, ',');
  const auto wrong = [&](std::string_view cause) {
    Complain(begin, end, cause);
    return Verdict::Wrong;
  };

  if (const std::optional<uint32_t> effect = TextEffects::Get().FindNumber(name)) {
    const std::optional<float> strength = ParseTagNumber(first, 1, -1000, 1000);
    const std::optional<float> speed = ParseTagNumber(second, 1, -1000, 1000);
    if (!strength || !speed) return wrong("its strength and speed are numbers from -1000 to 1000");
    return PushEffect(*effect, *strength, *speed) ? Verdict::Obeyed
                                                  : wrong("at most 8 effects may be open");
  }
  if (name == tag || !IsReservedTagName(name)) return Verdict::Unknown;

  MarkupStyle style = GetCurrentStyle();
  if (name == "speed") {
    const std::optional<float> pace = ParseTagNumber(values, std::nullopt, 0.001f, 1000);
    if (!pace) return wrong("a speed is a factor from 0.001 to 1000");
    style.pace = *pace;
    mStack.push_back(style);
  } else if (name == "pause") {
    const std::optional<float> seconds = ParseTagNumber(values, std::nullopt, 0, 3600);
    if (!seconds) return wrong("a pause is from 0 to 3600 seconds");
    mLoneTag = MarkupRun{begin, end, style, Kind::Pause, {}, *seconds};
  } else if (first.empty()) {
    return wrong("it needs a name");
  } else if (name == "cue") {
    mLoneTag = MarkupRun{begin, end, style, Kind::Cue, values};
  } else {
    const std::optional<float> scale = ParseTagNumber(second, 1, 0.01f, 100);
    if (!scale) return wrong("its scale is from 0.01 to 100");
    mLoneTag =
        MarkupRun{begin, end, style, name == "icon" ? Kind::Icon : Kind::Action, first, *scale};
  }
  return Verdict::Obeyed;
}

bool MarkupParser::PushEffect(uint32_t effect, float strength, float speed) {
  constexpr int kMostOpenEffects = 8;
  MarkupStyle style = GetCurrentStyle();
  int open = 0;
  for (uint32_t use = style.effectUse; use != 0; use = mEffectUses[use - 1].outer) ++open;
  if (open == kMostOpenEffects) return false;
  mEffectUses.push_back({effect, strength, speed, style.effectUse});
  style.effectUse = static_cast<uint32_t>(mEffectUses.size());
  mStack.push_back(style);
  return true;
}

void MarkupParser::Complain(size_t begin, size_t end, std::string_view cause) {
  if (std::exchange(mHasComplained, true)) return;
  USWarn<"markup.tag", "the tag {} is shown as text: {}">(mText.substr(begin, end - begin), cause);
}

// Remembers its answer, so that a text full of unclosed brackets is still read only once.
size_t MarkupParser::FindTagStop(size_t from) {
  if (from > mTagStop) mTagStop = std::min(mText.find_first_of("> \t\r\n", from), mText.size());
  return mTagStop;
}

bool IsReservedTagName(std::string_view name) {
  return name == "c" || name == "icon" || name == "action" || name == "pause" || name == "cue" ||
         name == "speed";
}

std::string EscapeMarkup(std::string_view text) {
  std::string escaped;
  for (const char byte : text) escaped.append(byte == '<' ? 2 : 1, byte);
  return escaped;
}

}  // namespace tuff
