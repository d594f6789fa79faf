// BMFont's text and XML forms, which have the same tags and keys.
#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <utility>

#include "moai/core/Parsing.h"
#include "moai/data/XmlFile.h"
#include "moai/text/BMFontFile.h"

namespace tuff {
namespace {

constexpr std::string_view kFieldGaps = " \t";

// A tag with its keys and values.
class BMFontRecord {
 public:
  void Read(pugi::xml_node element) {
    mFields.clear();
    mTag = element.name();
    for (const pugi::xml_attribute each : element.attributes())
      mFields.emplace_back(each.name(), each.value());
  }

  // A line has the tag, and then key=value pairs whose values may be in double quotes.
  void Read(std::string_view text) {
    mFields.clear();
    mTag = TakeUntil(SkipGaps(text), kFieldGaps);
    while (!SkipGaps(text).empty()) {
      const std::string_view key = TakeUntil(text, " \t=");
      if (!SkipGaps(text).starts_with('=')) continue;
      text.remove_prefix(1);
      // ShoeBox writes empty values bare, as in "charset= unicode= stretchH=100".
      std::string_view next = text;
      if (SkipGaps(next).size() < text.size() && TakeUntil(next, " \t\"").find('=') != text.npos)
        continue;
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

  bool IsOn(std::string_view key) const {
    const std::string_view text = Find(key).value_or("");
    return !text.empty() && text != "0" && text != "false";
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

class BMFontBuilder {
 public:
  explicit BMFontBuilder(BMFontFile& font) : mFont(font) {}

  void Add(BMFontRecord& record) {
    const std::string_view tag = record.GetTag();
    if (tag == "char") {
      mFont.characters.push_back(
          {record.GetId("id"),
           {record.GetWhole("xadvance"), record.GetWhole("xoffset"), -record.GetWhole("yoffset"),
            record.GetWhole("width"), record.GetWhole("height")},
           {record.GetId("page"), record.GetWhole("x"), record.GetWhole("y")},
           mFont.isPacked ? record.GetId("chnl") : 0});
    } else if (tag == "kerning") {
      mFont.kerning.push_back(
          {record.GetId("first"), record.GetId("second"), record.GetWhole("amount")});
    } else if (tag == "info") {
      mFont.size = record.GetNumber("size");
      mFont.hasOutline = record.IsOn("outline");
      mFont.charset = record.IsOn("unicode") ? "" : record.Find("charset").value_or("");
    } else if (tag == "common") {
      AddCommon(record);
    } else if (tag == "page") {
      AddPage(record);
    } else if (tag == "chars") {
      mAnnounced = record.GetWhole("count");
    } else if (tag == "distanceField" && !std::exchange(mHasDistanceField, true)) {
      mFont.remarks.emplace_back(
          "is a distance field, which is not supported; it needs a shader of the game's own");
    }
  }

  void Finish(bool endsInRecord) {
    // Some exporters count one character too many.
    if (endsInRecord || static_cast<float>(mFont.characters.size() + 1) < mAnnounced)
      mFont.remarks.emplace_back("ends early, so some characters may be missing");
  }

 private:
  void AddCommon(BMFontRecord& record) {
    constexpr std::array kKeys = {"redChnl", "greenChnl", "blueChnl", "alphaChnl"};
    mFont.line = {record.GetWhole("lineHeight"), record.GetWhole("base")};
    mFont.isPacked = record.IsOn("packed");
    for (size_t channel = 0; channel < kKeys.size(); ++channel) {
      const uint32_t content = record.IsOn(kKeys[channel]) ? record.GetId(kKeys[channel]) : 0;
      mFont.channels[channel] = static_cast<BMFontFile::Channel>(content);
      if (mFont.channels[channel] > BMFontFile::Channel::One)
        record.Complain(fmt::format("{} must be from 0 to 4", kKeys[channel]));
    }
  }

  void AddPage(BMFontRecord& record) {
    const uint32_t page = record.GetId("id");
    if (page >= kMaxGlyphPages)
      record.Complain(fmt::format("a page's id must be from 0 to {}", kMaxGlyphPages - 1));
    mFont.pageFiles[page] = record.Find("file").value_or("");
  }

  BMFontFile& mFont;
  float mAnnounced = 0;
  bool mHasDistanceField = false;
};

Failure FailureAtLine(size_t line, std::string_view cause) {
  return {EINVAL, fmt::format("line {}: {}", line, cause)};
}

}  // namespace

Status ReadBMFontText(std::string_view text, BMFontFile& font) {
  BMFontBuilder builder(font);
  BMFontRecord record;
  for (size_t number = 1; !text.empty(); ++number) {
    const size_t end = std::min(text.find_first_of("\r\n"), text.size());
    record.Read(text.substr(0, end));
    text.remove_prefix(std::min(end + (text.substr(end, 2) == "\r\n" ? 2 : 1), text.size()));
    builder.Add(record);
    if (!record.GetProblem().empty()) return FailureAtLine(number, record.GetProblem());
  }
  builder.Finish((record.GetTag() == "char" && !record.Find("xadvance")) ||
                 (record.GetTag() == "kerning" && !record.Find("amount")));
  return {};
}

Status ReadBMFontXml(std::string bytes, BMFontFile& font) {
  const XmlFile file(std::move(bytes), pugi::parse_default);
  if (const TextFault& fault = file.GetFault()) return FailureAtLine(fault.line, fault.cause);
  BMFontBuilder builder(font);
  BMFontRecord record;
  const pugi::xml_node faulty = file.GetRoot().find_node([&](pugi::xml_node element) {
    record.Read(element);
    builder.Add(record);
    return !record.GetProblem().empty();
  });
  if (faulty) return FailureAtLine(file.GetLine(faulty), record.GetProblem());
  builder.Finish(false);
  return {};
}

}  // namespace tuff
