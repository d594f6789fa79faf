#pragma once

#include <fmt/format.h>

#include <optional>

#include "moai/core/Math.h"
#include "moai/data/Sjson.h"

namespace tuff {

template <class... Args>
[[noreturn]] void FailAt(int line, fmt::format_string<Args...> format, Args&&... args) {
  throw SjsonError(line, fmt::format(format, std::forward<Args>(args)...));
}

// Typed access to the members of an object. XML has only text, so numbers and flags may be written
// as strings. A member of the wrong type or out of range throws an SjsonError.
class Fields {
 public:
  static constexpr double kMaxCoordinate = 1e9;

  // Members are found by a scan, so their number bounds the time.
  static constexpr size_t kMaxMembers = 256;

  explicit Fields(const SjsonValue& object);

  int GetLine() const { return mObject->line; }
  // The member's line, or the object's if it is missing.
  int GetLine(std::string_view name) const { return Has(name) ? Find(name)->line : GetLine(); }
  // A member that is null counts as missing.
  const SjsonValue* Find(std::string_view name) const;
  bool Has(std::string_view name) const { return Find(name) != nullptr; }
  const SjsonValue& Require(std::string_view name) const;

  std::string Text(std::string_view name, std::string_view fallback = {}) const;
  float Number(std::string_view name, float fallback) const;
  // Without a fallback, the member must be there.
  int Integer(std::string_view name, int min, int max, std::optional<int> fallback = {}) const;
  bool Flag(std::string_view name, bool fallback) const;
  // Parses #RRGGBB or #AARRGGBB.
  std::optional<Color> Colour(std::string_view name) const;
  // The position of the member's text among `choices`; 0 if it is missing or empty.
  size_t Choice(std::string_view name, std::initializer_list<std::string_view> choices) const;
  Fields Object(std::string_view name) const {
    return Fields(mObject->Get(name, SjsonValue::Kind::Object));
  }
  const std::vector<SjsonValue>& List(std::string_view name) const;

  static double ToNumber(const SjsonValue& value);
  static bool ToFlag(const SjsonValue& value);

 private:
  const SjsonValue* mObject;
};

// Shortens text from a file, and replaces what is unprintable, for quoting in a message.
std::string Excerpt(std::string_view text);

}  // namespace tuff
