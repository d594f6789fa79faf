#include "moai/text/PluralRule.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace tuff {
namespace {

using Expression = PluralRule::Expression;

struct PluralOperator {
  std::string_view text;
  int precedence;
  uint64_t (*apply)(uint64_t a, uint64_t b);
};

template <class Operation>
uint64_t Apply(uint64_t a, uint64_t b) {
  return Operation()(a, b);
}

// The longer spellings come first.
constexpr auto kPluralOperators = std::to_array<PluralOperator>({
    {"||", 1, Apply<std::logical_or<>>},
    {"&&", 2, Apply<std::logical_and<>>},
    {"==", 3, Apply<std::equal_to<>>},
    {"!=", 3, Apply<std::not_equal_to<>>},
    {"<=", 4, Apply<std::less_equal<>>},
    {">=", 4, Apply<std::greater_equal<>>},
    {"<", 4, Apply<std::less<>>},
    {">", 4, Apply<std::greater<>>},
    {"+", 5, Apply<std::plus<>>},
    {"-", 5, Apply<std::minus<>>},
    {"*", 6, Apply<std::multiplies<>>},
    {"/", 6, [](uint64_t a, uint64_t b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](uint64_t a, uint64_t b) { return b == 0 ? 0 : a % b; }},
});

// Each method returns what it has read as a function of n, or null if the text is malformed.
class PluralParser {
 public:
  explicit PluralParser(std::string_view text) : mRest(text) {}

  Expression ReadAll() {
    Expression whole = ReadChoice();
    return Take("") && mRest.empty() ? std::move(whole) : nullptr;
  }

 private:
  bool Take(std::string_view token) {
    mRest.remove_prefix(std::min(mRest.find_first_not_of(" \t\r\n"), mRest.size()));
    if (!mRest.starts_with(token)) return false;
    mRest.remove_prefix(token.size());
    return true;
  }

  Expression ReadChoice() {
    Expression test = ReadBinary(1);
    if (!test || !Take("?")) return test;
    Expression yes = ReadChoice();
    Expression no = yes && Take(":") ? ReadChoice() : nullptr;
    if (!no) return nullptr;
    return [test = std::move(test), yes = std::move(yes), no = std::move(no)](uint64_t n) {
      return test(n) != 0 ? yes(n) : no(n);
    };
  }

  Expression ReadBinary(int lowest) {
    Expression left = ReadOperand();
    while (left) {
      const auto next = std::ranges::find_if(kPluralOperators, [&](const PluralOperator& each) {
        return each.precedence >= lowest && Take(each.text);
      });
      if (next == kPluralOperators.end()) break;
      Expression right = ReadBinary(next->precedence + 1);
      if (!right) return nullptr;
      left = [apply = next->apply, a = std::move(left), b = std::move(right)](uint64_t n) {
        return apply(a(n), b(n));
      };
    }
    return left;
  }

  Expression ReadOperand() {
    if (Take("!")) {
      Expression operand = ReadOperand();
      return operand ? Expression(std::not_fn(std::move(operand))) : nullptr;
    }
    if (Take("(")) {
      Expression inner = ReadChoice();
      return Take(")") ? std::move(inner) : nullptr;
    }
    if (Take("n")) return [](uint64_t n) { return n; };
    uint64_t number = 0;
    const auto read = std::from_chars(mRest.data(), mRest.data() + mRest.size(), number);
    if (read.ec != std::errc()) return nullptr;
    mRest.remove_prefix(read.ptr - mRest.data());
    return [number](uint64_t /*n*/) { return number; };
  }

  std::string_view mRest;
};

}  // namespace

std::optional<PluralRule> PluralRule::Parse(std::string_view expression) {
  // Bounds the depth of recursion too. Arabic's, the longest in use, has 100 characters.
  constexpr size_t kLongest = 1000;
  Expression read = expression.size() <= kLongest ? PluralParser(expression).ReadAll() : nullptr;
  return read ? std::optional(PluralRule{std::move(read)}) : std::nullopt;
}

std::optional<PluralRule> PluralRule::FromHeader(std::string_view header) {
  const size_t field = header.find("Plural-Forms:");
  if (field == std::string_view::npos) return PluralRule();
  header = header.substr(field, header.find('\n', field) - field);
  // A template that nobody has filled in.
  const bool isBlank =
      header.find_first_not_of(" \t\r", header.find(':') + 1) == std::string_view::npos;
  if (isBlank || header.ends_with("EXPRESSION;")) return PluralRule();
  const size_t equals = header.find('=', header.find(';'));
  if (equals == std::string_view::npos) return std::nullopt;
  return Parse(header.substr(equals + 1, header.find(';', equals) - equals - 1));
}

}  // namespace tuff
