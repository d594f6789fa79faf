#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tuff {

// Which form of a word goes with a number: gettext's C expression in `n`.
class PluralRule {
 public:
  // The default rule is English's.
  PluralRule();
  static std::optional<PluralRule> Parse(std::string_view expression);
  // Reads a header such as "Plural-Forms: nplurals=2; plural=n != 1;". Returns English's rule if
  // the header has none, and nothing if it is malformed.
  static std::optional<PluralRule> FromHeader(std::string_view header);

  uint64_t Choose(uint64_t n) const;

 private:
  class Parser;

  struct Operation {
    char symbol;  // 'n', '#' for a number, '?', '!', or one that stands for a binary operator.
    uint64_t number = 0;
  };

  explicit PluralRule(std::vector<Operation> postfix) : mPostfix(std::move(postfix)) {}

  std::vector<Operation> mPostfix;
};

}  // namespace tuff
