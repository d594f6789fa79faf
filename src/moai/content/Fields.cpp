#include "moai/content/Fields.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "moai/core/Parsing.h"
#include "moai/core/Unicode.h"

namespace tuff {

std::string Excerpt(std::string_view text) {
  constexpr size_t kLongest = 60;
  std::string excerpt;
  while (!text.empty() && excerpt.size() < kLongest) {
    const Utf8Character character = ReadUtf8(text);
    const bool printable = character.size > 0 && character.code >= ' ';
    excerpt += printable ? text.substr(0, character.size) : "?";
    text.remove_prefix(std::max<size_t>(character.size, 1));
  }
  return text.empty() ? excerpt : excerpt + "...";
}

Fields::Fields(const SjsonValue& object)
    : mObject(&object.Require(SjsonValue::Kind::Object, "an entry")) {
  if (object.items.size() > kMaxMembers) {
    FailAt(object.line, "an entry has over {} fields", kMaxMembers);
  }
}

const SjsonValue* Fields::Find(std::string_view name) const {
  const SjsonValue* member = mObject->Find(name);
  return member && member->kind != SjsonValue::Kind::Null ? member : nullptr;
}

const std::vector<SjsonValue>& Fields::List(std::string_view name) const {
  static const std::vector<SjsonValue> kNone;
  return Has(name) ? mObject->GetItems(name, SjsonValue::Kind::Array) : kNone;
}

const SjsonValue& Fields::Require(std::string_view name) const {
  const SjsonValue* member = Find(name);
  if (!member) FailAt(GetLine(), "\"{}\" is missing", name);
  return *member;
}

std::string Fields::Text(std::string_view name, std::string_view fallback) const {
  return Has(name) ? mObject->Get(name, SjsonValue::Kind::String).text : std::string(fallback);
}

double Fields::ToNumber(const SjsonValue& value) {
  if (value.kind == SjsonValue::Kind::Number) return value.number;
  if (value.kind != SjsonValue::Kind::String) {
    value.Require(SjsonValue::Kind::Number, fmt::format("\"{}\"", value.key));
  }
  std::string_view text = value.text;
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  double number = 0;
  if (!ParseReal(text, number) || !std::isfinite(number)) {
    FailAt(value.line, R"("{}" must be a number, got "{}")", value.key, Excerpt(value.text));
  }
  return number;
}

bool Fields::ToFlag(const SjsonValue& value) {
  if (value.kind == SjsonValue::Kind::Boolean || value.kind == SjsonValue::Kind::Number) {
    return value.number != 0;
  }
  if (value.text == "1" || value.text == "true") return true;
  if (value.text == "0" || value.text == "false") return false;
  FailAt(value.line, R"("{}" must be true or false, got "{}")", value.key, Excerpt(value.text));
}

float Fields::Number(std::string_view name, float fallback) const {
  const SjsonValue* member = Find(name);
  if (!member) return fallback;
  const double number = ToNumber(*member);
  if (std::abs(number) > kMaxCoordinate) {
    FailAt(member->line, "\"{}\" is {}, past the limit of {}", name, number, kMaxCoordinate);
  }
  return static_cast<float>(number);
}

int Fields::Integer(std::string_view name, int min, int max, std::optional<int> fallback) const {
  if (fallback && !Has(name)) return *fallback;
  const double number = ToNumber(Require(name));
  if (number < min || number > max || number != std::floor(number)) {
    FailAt(GetLine(name), "\"{}\" must be a whole number from {} to {}, got {}", name, min, max,
           number);
  }
  return static_cast<int>(number);
}

bool Fields::Flag(std::string_view name, bool fallback) const {
  return Has(name) ? ToFlag(*Find(name)) : fallback;
}

std::optional<Color> Fields::Colour(std::string_view name) const {
  const std::string text = Text(name);
  if (text.empty()) return std::nullopt;
  const std::string_view digits = std::string_view(text).substr(text[0] == '#' ? 1 : 0);
  const std::optional<uint32_t> packed = ParseColorDigits(digits);
  if (!packed || digits.size() < 6) {
    FailAt(GetLine(name), R"("{}" must be #RRGGBB or #AARRGGBB, got "{}")", name, Excerpt(text));
  }
  // Tiled writes alpha first.
  return UnpackColor(digits.size() == 8 ? std::rotr(*packed, 8) : *packed);
}

size_t Fields::Choice(std::string_view name,
                      std::initializer_list<std::string_view> choices) const {
  const std::string text = Text(name);
  if (text.empty()) return 0;
  const auto found = std::find(choices.begin(), choices.end(), text);
  if (found == choices.end()) {
    FailAt(GetLine(name), R"("{}" must be one of {}; got "{}")", name, fmt::join(choices, ", "),
           Excerpt(text));
  }
  return static_cast<size_t>(found - choices.begin());
}

}  // namespace tuff
