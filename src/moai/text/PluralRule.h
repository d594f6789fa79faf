#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace tuff {

// Which form of a word goes with a number: gettext's C expression in `n`.
struct PluralRule {
  using Expression = std::function<uint64_t(uint64_t n)>;

  static std::optional<PluralRule> Parse(std::string_view expression);
  // Reads a header such as "Plural-Forms: nplurals=2; plural=n != 1;". Returns English's rule if
  // the header has none, and nothing if it is malformed.
  static std::optional<PluralRule> FromHeader(std::string_view header);

  uint64_t Choose(uint64_t n) const { return expression(n); }

  Expression expression = [](uint64_t n) { return n != 1; };  // English's.
};

}  // namespace tuff
