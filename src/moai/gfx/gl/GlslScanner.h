#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace tuff {

inline bool IsWordCharacter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
}

// The list has a space before and after each of its words.
inline bool IsListed(std::string_view list, std::string_view word) {
  return list.find(' ' + std::string(word) + ' ') != std::string_view::npos;
}

// Splits a source into words, comments and single characters.
class GlslScanner {
 public:
  explicit GlslScanner(std::string_view source) : mRest(source) {}

  // Empty at the end.
  std::string_view Next() {
    size_t length = 1;
    if (mRest.starts_with("//")) {
      length = mRest.find('\n');
    } else if (mRest.starts_with("/*")) {
      const size_t close = mRest.find("*/", 2);
      length = close == std::string_view::npos ? close : close + 2;
    } else if (!mRest.empty() && IsWordCharacter(mRest[0])) {
      length = static_cast<size_t>(std::find_if_not(mRest.begin(), mRest.end(), IsWordCharacter) -
                                   mRest.begin());
    }
    const std::string_view token = mRest.substr(0, length);
    mRest.remove_prefix(token.size());
    return token;
  }

  std::string_view NextSignificant() {
    std::string_view token = Next();
    while (IsBlank(token)) token = Next();
    return token;
  }

  // Moves to the end of a directive, and returns what it has passed.
  std::string_view SkipLine() {
    const std::string_view start = mRest;
    while (!mRest.empty() && mRest[0] != '\n') {
      if (Next() != "\\") continue;
      if (mRest.starts_with('\r')) Next();
      if (mRest.starts_with('\n')) Next();
    }
    return start.substr(0, start.size() - mRest.size());
  }

  std::string_view PeekSignificant() const { return GlslScanner(*this).NextSignificant(); }
  std::string_view GetRest() const { return mRest; }

 private:
  static bool IsBlank(std::string_view token) {
    return token.starts_with("//") || token.starts_with("/*") ||
           (token.size() == 1 && static_cast<unsigned char>(token[0]) <= ' ');
  }

  std::string_view mRest;
};

}  // namespace tuff
