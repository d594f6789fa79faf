#include "moai/text/BMFontFile.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cmath>

#include "moai/core/Parsing.h"

namespace tuff {
namespace {

constexpr std::string_view kFieldGaps = " \t";

// One line: a tag, then key=value pairs whose values may be in double quotes.
class BMFontLine {
 public:
  void Read(std::string_view text) {
    mFields.clear();
    mTag = TakeUntil(SkipGaps(text), kFieldGaps);
    while (!SkipGaps(text).empty()) {
      const std::string_view key = TakeUntil(text, " \t=");
      if (!SkipGaps(text).starts_with('=')) continue;
      text.remove_prefix(1);
      const bool quoted = SkipGaps(text).starts_with('"');
      text.remove_prefix(quoted ? 1 : 0);
      mFields.emplace_back(key, TakeUntil(text, quoted ? "\"" : kFieldGaps));
      text.remove_prefix(quoted && !text.empty() ? 1 : 0);
    }
  }

  std::string_view GetTag() const { return mTag; }
  // What was wrong with the first value that could not be read.
  const std::string& GetProblem() const { return mProblem; }

  std::optional<std::string_view> Find(std::string_view key) const {
    for (const auto& field : mFields) {
      if (field.first == key) return field.second;
    }
    return std::nullopt;
  }

  // Zero if there is no such key.
  float GetNumber(std::string_view key) {
    std::string_view text = Find(key).value_or("0");
    if (text.starts_with('+')) text.remove_prefix(1);
    float number = 0;
    if (ParseReal(text, number) && std::abs(number) < 1e9f) return number;
    Complain(fmt::format(R"({} must be a number, but is "{}")", key, text.substr(0, 20)));
    return 0;
  }
  float GetWhole(std::string_view key) { return std::trunc(GetNumber(key)); }
  uint32_t GetId(std::string_view key) {
    return static_cast<uint32_t>(static_cast<int32_t>(GetNumber(key)));
  }

  void Complain(std::string problem) {
    if (mProblem.empty()) mProblem = std::move(problem);
  }

 private:
  static std::string_view& SkipGaps(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(kFieldGaps), text.size()));
    return text;
  }
  static std::string_view TakeUntil(std::string_view& text, std::string_view stops) {
    const std::string_view taken = text.substr(0, text.find_first_of(stops));
    text.remove_prefix(taken.size());
    return taken;
  }

  std::string_view mTag;
  std::vector<std::pair<std::string_view, std::string_view>> mFields;
  std::string mProblem;
};

void ReadBMFontPage(BMFontLine& line, BMFontFile& font) {
  const uint32_t page = line.GetId("id");
  if (page >= kMaxGlyphPages) {
    line.Complain(fmt::format("a page's id must be from 0 to {}", kMaxGlyphPages - 1));
  }
  font.pageFiles[page] = line.Find("file").value_or("");
}

// The bearing is relative to the top of the line until the baseline is known.
BMFontFile::Character ReadBMFontCharacter(BMFontLine& line) {
  return {line.GetId("id"),
          {line.GetWhole("xadvance"), line.GetWhole("xoffset"), -line.GetWhole("yoffset"),
           line.GetWhole("width"), line.GetWhole("height")},
          {line.GetId("page"), line.GetWhole("x"), line.GetWhole("y")}};
}

Failure BMFontFailure(std::string reason) { return {EINVAL, std::move(reason)}; }

}  // namespace

Result<BMFontFile> BMFontFile::Parse(std::string_view text) {
  if (text.empty()) return BMFontFailure("the file is empty");
  if (text.starts_with("BMF") || text.starts_with('<') || text.starts_with('{')) {
    return BMFontFailure("it is not in BMFont's text format; export the font as text");
  }

  BMFontFile font;
  BMFontLine line;
  float announced = 0;
  for (size_t number = 1; !text.empty(); ++number) {
    const size_t end = std::min(text.find_first_of("\r\n"), text.size());
    line.Read(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));

    const std::string_view tag = line.GetTag();
    if (tag == "info") {
      font.size = std::abs(line.GetNumber("size"));  // Negative when it is the glyphs' height.
    } else if (tag == "common") {
      font.line = {line.GetWhole("lineHeight"), line.GetWhole("base")};
    } else if (tag == "page") {
      ReadBMFontPage(line, font);
    } else if (tag == "chars") {
      announced = line.GetWhole("count");
    } else if (tag == "char") {
      font.characters.push_back(ReadBMFontCharacter(line));
      font.endsEarly = text.empty() && !line.Find("xadvance");
    } else if (tag == "kerning") {
      font.kerning.push_back({line.GetId("first"), line.GetId("second"), line.GetWhole("amount")});
      font.endsEarly = text.empty() && !line.Find("amount");
    }
    if (!line.GetProblem().empty()) {
      return BMFontFailure(fmt::format("line {}: {}", number, line.GetProblem()));
    }
  }

  if (font.characters.empty()) return BMFontFailure(R"(it has no "char" lines of a BMFont file)");
  if (font.line.height <= 0) return BMFontFailure(R"(it has no "common" line with a lineHeight)");
  if (font.size == 0) font.size = font.line.height;
  for (Character& character : font.characters) character.metrics.bearingY += font.line.ascent;
  // Some exporters count one character too many.
  font.endsEarly = font.endsEarly || static_cast<float>(font.characters.size() + 1) < announced;
  return font;
}

}  // namespace tuff
