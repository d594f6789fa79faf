#include "moai/text/PluralRule.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace tuff {
namespace {

struct PluralOperator {
  std::string_view text;
  char symbol;
  int precedence;
};

// The longer spellings come first.
constexpr auto kPluralOperators = std::to_array<PluralOperator>({
    {"||", '|', 1},
    {"&&", '&', 2},
    {"==", '=', 3},
    {"!=", '~', 3},
    {"<=", 'l', 4},
    {">=", 'g', 4},
    {"<", '<', 4},
    {">", '>', 4},
    {"+", '+', 5},
    {"-", '-', 5},
    {"*", '*', 6},
    {"/", '/', 6},
    {"%", '%', 6},
});

// Bounds the depth of the parser too. Arabic's, the longest in use, has 100 characters.
constexpr size_t kLongestPluralRule = 1000;

uint64_t ApplyPluralOperator(char symbol, uint64_t a, uint64_t b) {
  switch (symbol) {
    case '|':
      return a != 0 || b != 0;
    case '&':
      return a != 0 && b != 0;
    case '=':
      return a == b;
    case '~':
      return a != b;
    case 'l':
      return a <= b;
    case 'g':
      return a >= b;
    case '<':
      return a < b;
    case '>':
      return a > b;
    case '+':
      return a + b;
    case '-':
      return a - b;
    case '*':
      return a * b;
    case '/':
      return b == 0 ? 0 : a / b;
    default:
      return b == 0 ? 0 : a % b;
  }
}

}  // namespace

// Each method returns whether the text had what it reads.
class PluralRule::Parser {
 public:
  explicit Parser(std::string_view text) : mRest(text) {}

  std::optional<PluralRule> ReadAll() {
    if (mRest.size() > kLongestPluralRule || !ReadChoice() || !Take("") || !mRest.empty())
      return std::nullopt;
    return PluralRule(std::move(mPostfix));
  }

 private:
  bool Take(std::string_view token) {
    mRest.remove_prefix(std::min(mRest.find_first_not_of(" \t\r\n"), mRest.size()));
    if (!mRest.starts_with(token)) return false;
    mRest.remove_prefix(token.size());
    return true;
  }

  bool Emit(Operation operation) {
    mPostfix.push_back(operation);
    return true;
  }

  bool ReadChoice() {
    return ReadBinary(1) &&
           (!Take("?") || (ReadChoice() && Take(":") && ReadChoice() && Emit({'?'})));
  }

  bool ReadBinary(int lowest) {
    if (!ReadOperand()) return false;
    while (true) {
      const auto* next = std::find_if(
          kPluralOperators.begin(), kPluralOperators.end(),
          [&](const auto& each) { return each.precedence >= lowest && Take(each.text); });
      if (next == kPluralOperators.end()) return true;
      if (!ReadBinary(next->precedence + 1)) return false;
      Emit({next->symbol});
    }
  }

  bool ReadOperand() {
    if (Take("!")) return ReadOperand() && Emit({'!'});
    if (Take("(")) return ReadChoice() && Take(")");
    if (Take("n")) return Emit({'n'});
    uint64_t number = 0;
    const auto read = std::from_chars(mRest.data(), mRest.data() + mRest.size(), number);
    mRest.remove_prefix(read.ptr - mRest.data());
    return read.ec == std::errc() && Emit({'#', number});
  }

  std::string_view mRest;
  std::vector<Operation> mPostfix;
};

PluralRule::PluralRule() : mPostfix{{'n'}, {'#', 1}, {'~'}} {}

std::optional<PluralRule> PluralRule::Parse(std::string_view expression) {
  return Parser(expression).ReadAll();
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

uint64_t PluralRule::Choose(uint64_t n) const {
  std::vector<uint64_t> stack;
  const auto pop = [&] {
    const uint64_t top = stack.back();
    stack.pop_back();
    return top;
  };
  for (const auto& [symbol, number] : mPostfix) {
    if (symbol == 'n' || symbol == '#') {
      stack.push_back(symbol == 'n' ? n : number);
    } else if (symbol == '!') {
      stack.back() = stack.back() == 0;
    } else if (symbol == '?') {
      const uint64_t otherwise = pop();
      const uint64_t then = pop();
      stack.back() = stack.back() != 0 ? then : otherwise;
    } else {
      const uint64_t right = pop();
      stack.back() = ApplyPluralOperator(symbol, stack.back(), right);
    }
  }
  return stack.back();
}

}  // namespace tuff
