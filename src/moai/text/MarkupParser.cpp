#include "moai/text/MarkupParser.h"

#include <algorithm>

#include "moai/core/Parsing.h"
#include "moai/text/StyleTable.h"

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

}  // namespace

void MarkupParser::Start(std::string_view text, bool obeysTags, const StyleTable* styles) {
  mStyles = styles;
  mObeysTags = obeysTags;
  mText = text;
  mPosition = mTagStop = 0;
  mStack.clear();
}

std::optional<MarkupRun> MarkupParser::Next() {
  while (mPosition < mText.size()) {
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
  return std::nullopt;
}

// If a tag starts at `open`, obeys it and returns the position after it.
std::optional<size_t> MarkupParser::ApplyTag(size_t open) {
  // As in Moai, a tag's first character may be white space.
  const size_t close = mText.substr(open, 2) == "<>" ? open + 1 : FindTagStop(open + 2);
  if (close == mText.size() || mText[close] != '>') return std::nullopt;

  const std::string_view tag = mText.substr(open + 1, close - open - 1);
  if (tag.empty() || tag.starts_with('/')) {
    const bool namesNothing =
        mStyles && tag.size() > 1 && tag != "/c" && !mStyles->Has(tag.substr(1));
    if (namesNothing || (mStyles && mStack.empty())) return std::nullopt;
    if (!mStack.empty()) mStack.pop_back();
  } else if (tag.starts_with("c:")) {
    const std::optional<uint32_t> color = ParseTagColor(tag.substr(2));
    if (!color) return std::nullopt;
    mStack.push_back({GetCurrentStyle().name, color});
  } else {
    if (mStyles && !mStyles->Has(tag)) return std::nullopt;
    mStack.push_back({tag, std::nullopt});
  }
  return close + 1;
}

// Remembers its answer, so that a text full of unclosed brackets is still read only once.
size_t MarkupParser::FindTagStop(size_t from) {
  if (from > mTagStop) mTagStop = std::min(mText.find_first_of("> \t\r\n", from), mText.size());
  return mTagStop;
}

std::string EscapeMarkup(std::string_view text) {
  std::string escaped;
  for (const char byte : text) escaped.append(byte == '<' ? 2 : 1, byte);
  return escaped;
}

}  // namespace tuff
