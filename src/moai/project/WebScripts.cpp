#include "moai/project/WebScripts.h"

#include <algorithm>
#include <array>
#include <utility>

#include "moai/core/Unicode.h"

namespace tuff::pack {
namespace {

struct LuaToken {
  std::string_view text;  // A string's has no quotes.
  bool isString = false;
};

bool IsNameCharacter(char c) {
  return c == '_' || (c >= '0' && c <= '9') || ((c | ' ') >= 'a' && (c | ' ') <= 'z');
}

// Takes a long bracket such as [==[text]==] off the source, if one starts it.
bool TakeLongBracket(std::string_view& source, std::string_view& text) {
  const size_t open = source.find_first_not_of('=', 1);
  if (!source.starts_with('[') || open == std::string_view::npos || source[open] != '[')
    return false;
  const std::string close = ']' + std::string(open - 1, '=') + ']';
  const size_t end = std::min(source.find(close, open), source.size());
  text = source.substr(open + 1, end - open - 1);
  source.remove_prefix(std::min(end + close.size(), source.size()));
  return true;
}

// Gives names, strings and single signs, and drops comments and spaces.
std::vector<LuaToken> SplitLua(std::string_view source) {
  std::vector<LuaToken> tokens;
  while (!source.empty()) {
    size_t length = 1;
    if (std::string_view text; TakeLongBracket(source, text)) {
      tokens.push_back({text, true});
      continue;
    }
    if (source.starts_with("--")) {
      source.remove_prefix(2);
      std::string_view comment;
      length = TakeLongBracket(source, comment) ? 0 : source.find_first_of("\r\n");
    } else if (source[0] == '"' || source[0] == '\'') {
      while (length < source.size() && source[length] != source[0])
        length += source[length] == '\\' ? 2 : 1;
      tokens.push_back({source.substr(1, length++ - 1), true});
    } else if (source[0] > ' ') {
      if (IsNameCharacter(source[0]))
        length = std::ranges::find_if_not(source, IsNameCharacter) - source.begin();
      tokens.push_back({source.substr(0, length)});
    }
    source.remove_prefix(std::min(length, source.size()));
  }
  return tokens;
}

}  // namespace

std::vector<ModuleUse> FindModuleUses(std::string_view source) {
  const std::vector<LuaToken> tokens = SplitLua(source);
  const auto isWord = [&](size_t at, std::string_view word) {
    return at < tokens.size() && !tokens[at].isString && tokens[at].text == word;
  };
  std::vector<ModuleUse> uses;
  int line = 1;
  const char* counted = source.data();
  const auto add = [&](size_t at, std::string_view module) {
    const std::string_view skipped(std::exchange(counted, tokens[at].text.data()),
                                   tokens[at].text.data());
    line += LineNumberAt(skipped, skipped.size()) - 1;
    uses.push_back({line, std::string(module)});
  };
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (isWord(at, "require")) {
      const size_t name = at + (isWord(at + 1, "(") || isWord(at + 1, ",") ? 2 : 1);
      if (name < tokens.size() && tokens[name].isString) add(at, tokens[name].text);
    } else if (isWord(at, "package") && isWord(at + 1, ".") && isWord(at + 2, "loadlib")) {
      add(at, "package.loadlib");
    } else if ((isWord(at, "lfs") || isWord(at, "luasql")) && isWord(at + 1, ".")) {
      add(at, tokens[at].text);
    }
  }
  return uses;
}

bool IsDesktopModule(std::string_view name) {
  constexpr std::array kFamilies{"ffi", "jit", "lfs", "ltn12", "luasql", "mime", "socket"};
  return name == "string.buffer" || name == "package.loadlib" ||
         std::ranges::count(kFamilies, name.substr(0, name.find('.'))) > 0;
}

}  // namespace tuff::pack
