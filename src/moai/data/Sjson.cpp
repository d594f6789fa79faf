#include "moai/data/Sjson.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "moai/core/Parsing.h"
#include "moai/core/Unicode.h"
#include "moai/data/Json.h"
#include "uslua/uslua.h"

namespace tuff {
namespace {

using SjsonKind = SjsonValue::Kind;

constexpr int kMaxSjsonDepth = 64;
constexpr int kMostSjsonFaults = 100;

const char* DescribeKind(SjsonKind kind) {
  constexpr std::array kNames{"null", "a boolean", "a number", "a string", "an array", "an object"};
  return kNames[static_cast<size_t>(kind)];
}

std::string EscapeControls(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    const int code = static_cast<unsigned char>(byte);
    escaped += code < ' ' ? fmt::format("\\u{:04x}", code) : std::string(1, byte);
  }
  return escaped;
}

// NOLINTBEGIN(misc-no-recursion): bounded by kMaxSjsonDepth
class SjsonParser {
 public:
  SjsonParser(std::string_view text, const SjsonOptions& options)
      : mRest(text), mOptions(options) {}

  SjsonValue ParseDocument() {
    SkipSpace();
    SjsonValue document;
    document.kind = SjsonKind::Object;
    ParseMembers(document, Take("{"), 1);
    SkipSpace();
    if (mRest.empty()) return document;
    Tolerate([&] { Expected("the end of the file"); });
    ParseMembers(document, false, 1);
    return document;
  }

 private:
  // Returns false after a mistake that has been listed.
  template <class Parse>
  bool Tolerate(Parse parse) {
    try {
      parse();
      return true;
    } catch (const SjsonError& error) {
      std::vector<SjsonError>* faults = mOptions.faults;
      if (!faults) throw;
      // A line's later mistakes mostly follow from its first.
      if (faults->empty() || faults->back().GetLine() != error.GetLine()) faults->push_back(error);
      if (++mFaultCount == kMostSjsonFaults) mRest = {};
      return false;
    }
  }

  [[noreturn]] void Expected(std::string_view what) const {
    if (mRest.empty()) throw SjsonError(mLine, fmt::format("expected {}, but the file ends", what));
    const std::string_view word = PeekWord();
    throw SjsonError(mLine, fmt::format("expected {}, got '{}'", what,
                                        word.empty() ? mRest.substr(0, 1) : word));
  }

  void Advance(size_t count) {
    mLine += LineNumberAt(mRest, count) - 1;
    mRest.remove_prefix(count);
  }

  bool Take(std::string_view token) {
    if (!mRest.starts_with(token)) return false;
    Advance(token.size());
    return true;
  }

  void SkipSpace() {
    while (true) {
      Advance(std::min(mRest.find_first_not_of(" \t\r\n"), mRest.size()));
      if (mRest.starts_with("//")) {
        Advance(std::min(mRest.find_first_of("\r\n"), mRest.size()));
      } else if (mRest.starts_with("/*")) {
        const size_t end = mRest.find("*/", 2);
        const bool isClosed = end != std::string_view::npos;
        Advance(isClosed ? end + 2 : std::min(mRest.find_first_of("\r\n"), mRest.size()));
        if (!isClosed) Tolerate([&] { throw SjsonError(mLine, "the comment is never closed"); });
      } else {
        return;
      }
    }
  }

  void SkipSeparator() {
    SkipSpace();
    if (Take(",")) SkipSpace();
  }

  // A bare key, a number or a literal.
  std::string_view PeekWord() const {
    const auto isWordByte = [](unsigned char byte) {
      return byte >= 0x80 || std::isalnum(byte) != 0 || byte == '_' || byte == '-' || byte == '+' ||
             byte == '.';
    };
    return {mRest.begin(), std::find_if_not(mRest.begin(), mRest.end(), isWordByte)};
  }

  std::string ParseString() {
    size_t end = 1;
    for (; end < mRest.size() && mRest[end] != '"'; ++end) {
      if (mRest[end] == '\n' && !mOptions.isLenient) break;
      if (mRest[end] == '\\') ++end;
    }
    if (end >= mRest.size() || mRest[end] != '"') {
      throw SjsonError(mLine, "the string is not closed on its line");
    }
    std::string text(mRest.substr(1, end - 1));
    if (text.find('\\') != std::string::npos) {
      const USLuaScope scope;
      if (!PushJson(scope, fmt::format("[\"{}\"]", EscapeControls(text)))) {
        throw SjsonError(mLine, R"(the string has a bad escape; write a backslash as \\)");
      }
      text = scope.GetField<std::string>(-1, 1, {});
    }
    Advance(end + 1);
    return text;
  }

  void ParseWord(SjsonValue& value) {
    const std::string_view word = PeekWord();
    if (word == "true" || word == "false") {
      value.kind = SjsonKind::Boolean;
      value.number = word == "true" ? 1 : 0;
    } else if (word != "null") {
      value.kind = SjsonKind::Number;
      if (!ParseReal(word, value.number) || !std::isfinite(value.number)) {
        Expected("a value (text goes in double quotes)");
      }
    }
    Advance(word.size());
  }

  // The length of the array that comes next, if it has only digits and separators; otherwise 0.
  size_t MeasurePackedArray() const {
    if (!mRest.starts_with('[')) return 0;
    const size_t end = mRest.find_first_not_of("0123456789, \t\r\n", 1);
    return end != std::string_view::npos && mRest[end] == ']' ? end + 1 : 0;
  }

  SjsonValue ParseValue(int depth, bool packs = false) {
    if (++mValueCount > mOptions.maxValues) {
      throw SjsonError(mLine, fmt::format("the file has over {} values", mOptions.maxValues));
    }
    if (depth > kMaxSjsonDepth) {
      throw SjsonError(mLine, fmt::format("values are nested over {} deep", kMaxSjsonDepth));
    }
    SjsonValue value;
    value.line = mLine;
    if (const size_t length = packs ? MeasurePackedArray() : 0) {
      value.kind = SjsonKind::String;
      value.text = mRest.substr(1, length - 2);
      Advance(length);
    } else if (Take("{")) {
      value.kind = SjsonKind::Object;
      ParseMembers(value, true, depth + 1);
    } else if (Take("[")) {
      value.kind = SjsonKind::Array;
      for (SkipSpace(); !Take("]"); SkipSeparator()) {
        if (mRest.empty() || mRest[0] == '}') {
          Expected(fmt::format("']' to close the '[' of line {}", value.line));
        }
        value.items.push_back(ParseValue(depth + 1));
      }
    } else if (mRest.starts_with('"')) {
      value.kind = SjsonKind::String;
      value.text = ParseString();
    } else {
      ParseWord(value);
    }
    return value;
  }

  void ParseMembers(SjsonValue& object, bool braced, int depth) {
    std::unordered_set<std::string> keys;
    for (SkipSpace(); braced ? !Take("}") : !mRest.empty(); SkipSeparator()) {
      if (Tolerate([&] { ParseMember(object, keys, braced, depth); })) continue;
      Advance(std::min(mRest.find_first_of(",{}\r\n"), mRest.size()));
      if (mRest.empty()) return;
      if (!Take("{") && !braced) Take("}");
    }
  }

  void ParseMember(SjsonValue& object, std::unordered_set<std::string>& keys, bool braced,
                   int depth) {
    std::string key(PeekWord());
    if (mRest.starts_with('"')) {
      key = ParseString();
    } else if (!key.empty()) {
      Advance(key.size());
    } else {
      Expected(braced ? fmt::format("a key, or '}}' to close the '{{' of line {}", object.line)
                      : "a key");
    }
    if (!mOptions.isLenient && !keys.insert(key).second)
      Tolerate([&] { throw SjsonError(mLine, fmt::format("the key \"{}\" comes twice", key)); });
    SkipSpace();
    if (!Take("=") && !Take(":")) Tolerate([&] { Expected(fmt::format("'=' after \"{}\"", key)); });
    SkipSpace();
    object.items.push_back(ParseValue(depth, !key.empty() && key == mOptions.packedKey));
    object.items.back().key = std::move(key);
  }

  std::string_view mRest;
  SjsonOptions mOptions;
  size_t mValueCount = 0;
  int mLine = 1;
  int mFaultCount = 0;
};
// NOLINTEND(misc-no-recursion)

}  // namespace

SjsonValue ParseSjson(std::string_view text, const SjsonOptions& options) {
  return SjsonParser(text, options).ParseDocument();
}

const SjsonValue* SjsonValue::Find(std::string_view name) const {
  if (kind != Kind::Object) return nullptr;
  const auto item =
      std::ranges::find_if(items, [&](const SjsonValue& each) { return each.key == name; });
  return item == items.end() || item->kind == Kind::Null ? nullptr : &*item;
}

const SjsonValue& SjsonValue::Require(Kind wanted, std::string_view what) const {
  if (kind == wanted) return *this;
  throw SjsonError(
      line, fmt::format("{} must be {}, got {}", what, DescribeKind(wanted), DescribeKind(kind)));
}

const SjsonValue& SjsonValue::Get(std::string_view name, Kind wanted) const {
  const SjsonValue* member = Require(Kind::Object, "an entry").Find(name);
  if (!member) throw SjsonError(line, fmt::format("\"{}\" is missing", name));
  return member->Require(wanted, fmt::format("\"{}\"", name));
}

const std::vector<SjsonValue>& SjsonValue::GetItems(std::string_view name, Kind wanted) const {
  static const std::vector<SjsonValue> kNone;
  return Find(name) ? Get(name, wanted).items : kNone;
}

void SjsonValue::AllowOnlyKeys(std::initializer_list<std::string_view> names) const {
  for (const SjsonValue& member : Require(Kind::Object, "an entry").items) {
    if (std::find(names.begin(), names.end(), member.key) != names.end()) continue;
    throw SjsonError(member.line, fmt::format("unknown key \"{}\"; the keys are {}", member.key,
                                              fmt::join(names, ", ")));
  }
}

}  // namespace tuff
